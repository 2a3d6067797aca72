; The setup program speaks the language of Windows, or else the first one here.

!insertmacro MUI_LANGUAGE English
LangString Name_replay 0 "${NAME_replay_en}"
LangString Name_board 0 "${NAME_board_en}"
LangString Summary 0 "Classic Minesweeper with a coach"
LangString Welcome 0 "This installs qtmines ${VERSION}, classic Minesweeper with a coach, for you alone. It needs no administrator.$\n$\nIf you have another version, it is replaced. Your times, games and settings are kept.$\n$\nqtmines is free software under the MIT licence. It uses Qt under the LGPL."
LangString Finished 0 "qtmines is now in the Start menu.$\n$\nReplay and board files open with it, unless another program already opens them."
LangString PlayNow 0 "&Play now"
LangString DataStays 0 "qtmines will be removed. Your times, games and settings stay in $LOCALAPPDATA\qtmines."
LangString StillRunning 0 "qtmines is running. Close it, then choose Retry. An unfinished game is saved."
LangString WindowsTooOld 0 "qtmines needs Windows 10 version 1809 (October 2018) or newer. Update Windows, then run this again."
LangString FolderTaken 0 "Another program is installed in $INSTDIR. Choose another folder."
LangString FolderLocked 0 "You cannot write to $INSTDIR. Choose another folder."

!insertmacro MUI_LANGUAGE SimpChinese
LangString Name_replay 0 "${NAME_replay_zh_CN}"
LangString Name_board 0 "${NAME_board_zh_CN}"
LangString Summary 0 "带教练的经典扫雷"
LangString Welcome 0 "即将为当前用户安装 qtmines ${VERSION}：带教练的经典扫雷。无需管理员权限。$\n$\n如果已装有其他版本，它会被替换。你的成绩、对局和设置都会保留。$\n$\nqtmines 是采用 MIT 许可证的自由软件，并依照 LGPL 使用 Qt。"
LangString Finished 0 "qtmines 已加入“开始”菜单。$\n$\n录像和盘面文件会用它打开；已由其他程序打开的文件类型保持不变。"
LangString PlayNow 0 "开始游戏(&P)"
LangString DataStays 0 "即将卸载 qtmines。你的成绩、对局和设置会保留在 $LOCALAPPDATA\qtmines。"
LangString StillRunning 0 "qtmines 正在运行。请先关闭它，再选择“重试”。未完成的对局会自动保存。"
LangString WindowsTooOld 0 "qtmines 需要 Windows 10 版本 1809（2018 年 10 月）或更新的版本。请先更新 Windows，再运行本程序。"
LangString FolderTaken 0 "$INSTDIR 中已装有其他程序。请选择其他文件夹。"
LangString FolderLocked 0 "无法写入 $INSTDIR。请选择其他文件夹。"
