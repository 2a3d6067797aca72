<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>qtmines</name>
    <message>
      <source>&amp;About qtmines</source>
      <translation>关于 qtmines(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>教练(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Copy Share Code</source>
      <translation>复制分享码(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Custom…</source>
      <translation>自定义(&amp;C)…</translation>
    </message>
    <message>
      <source>&amp;Delete…</source>
      <translation>删除(&amp;D)…</translation>
    </message>
    <message>
      <source>&amp;Don't ask again</source>
      <translation>不再询问(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Export EVF…</source>
      <translation>导出 EVF(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Export Replay…</source>
      <translation>导出录像(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>导出(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>全屏(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>游戏(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Hero Board</source>
      <translation>英雄榜(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>提示(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>玩法(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Import…</source>
      <translation>导入(&amp;I)…</translation>
    </message>
    <message>
      <source>&amp;Keys</source>
      <translation>按键(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>语言(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Mines (1–{most}):</source>
      <translation>雷数(&amp;M)，1–{most}：</translation>
    </message>
    <message>
      <source>&amp;Minimum 3BV:</source>
      <translation>最低 3BV(&amp;M)：</translation>
    </message>
    <message>
      <source>&amp;More Levels</source>
      <translation>更多难度(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;New Game</source>
      <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;No-flag games only</source>
      <translation>仅无标记对局(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Normal Size</source>
      <translation>默认大小(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Options</source>
      <translation>选项(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Paste Code or Board</source>
      <translation>粘贴分享码或局面(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>暂停(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Playing</source>
      <translation>玩法(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Preferences…</source>
      <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
      <source>&amp;Question Marks</source>
      <translation>问号标记(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Reset…</source>
      <translation>重置(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Retry This Board</source>
      <translation>重玩本局(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Review Last Game</source>
      <translation>复盘上一局(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Rows (2–24):</source>
      <translation>行数(&amp;R)，2–24：</translation>
    </message>
    <message>
      <source>&amp;Save Board…</source>
      <translation>保存局面(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Statistics</source>
      <translation>统计(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>主题(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Watch Replay</source>
      <translation>观看录像(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Watch the Solver</source>
      <translation>观看自动扫雷(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Window</source>
      <translation>窗口(&amp;W)</translation>
    </message>
    <message>
      <source>* is covered, F is a flag, and after a loss 9 is a mine.</source>
      <translation>* 表示未翻开，F 是旗；失败后 9 是雷。</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>--export would overwrite the replay itself. Choose another name.</source>
      <translation>--export 会覆盖录像本身，请换一个文件名。</translation>
    </message>
    <message>
      <source>--size and --mines go together.</source>
      <translation>--size 和 --mines 必须同时给出。</translation>
    </message>
    <message>
      <source>1 cell opened: {content}</source>
      <translation>翻开 1 格：{content}</translation>
    </message>
    <message>
      <source>1-1 pattern: the {other} at {other_at} still needs one mine among {involved}, and that mine also completes the {value} at {at}.</source>
      <translation>1-1 定式：{other_at} 处的 {other} 还差一颗雷，只能在 {involved} 之中，而这颗雷也正好凑够 {at} 处的 {value}。</translation>
    </message>
    <message>
      <source>1-2 pattern: the {other} at {other_at} still needs two mines, so one must be among {involved}, and it completes the {value} at {at}.</source>
      <translation>1-2 定式：{other_at} 处的 {other} 还差两颗雷，必有一颗在 {involved} 之中，正好凑够 {at} 处的 {value}。</translation>
    </message>
    <message>
      <source>1-2 pattern: the {value} at {at} still needs two mines, but the {other} at {other_at} allows only one among {involved}, which leaves one other cell.</source>
      <translation>1-2 定式：{at} 处的 {value} 还差两颗雷，而 {other_at} 处的 {other} 只允许 {involved} 之中有一颗，另一颗只剩一格可放。</translation>
    </message>
    <message>
      <source>1-2-1 pattern: the {value} at {at} still needs two mines, and the numbers on each side of it allow only one each, so the two are at {pair}.</source>
      <translation>1-2-1 定式：{at} 处的 {value} 还差两颗雷，它两侧的数字各只允许一颗，这两颗雷只能在 {pair}。</translation>
    </message>
    <message>
      <source>3BV solved per click.</source>
      <translation>平均每次点击完成的 3BV。</translation>
    </message>
    <message>
      <source>A file or code brings its own board: leave out the game options.</source>
      <translation>文件或分享码自带局面，请去掉游戏选项。</translation>
    </message>
    <message>
      <source>A game played with no flags.</source>
      <translation>没有插过旗的对局。</translation>
    </message>
    <message>
      <source>A percentage is a covered cell's chance of a mine.</source>
      <translation>百分数表示未翻开的格子是雷的概率。</translation>
    </message>
    <message>
      <source>A plain click marks, and a right click opens.</source>
      <translation>单击标记，右键翻开。</translation>
    </message>
    <message>
      <source>A position to analyse. H gives a hint.</source>
      <translation>这是供分析的局面。按 H 获取提示。</translation>
    </message>
    <message>
      <source>A safe cell existed, while the one opened was only {safety} safe.</source>
      <translation>当时有安全的格子，而翻开的这格安全的概率只有 {safety}。</translation>
    </message>
    <message>
      <source>A safe cell existed.</source>
      <translation>当时有安全的格子。</translation>
    </message>
    <message>
      <source>A second right click marks with “?”.</source>
      <translation>再次右击时标上“?”。</translation>
    </message>
    <message>
      <source>Abandoned</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>About qtmines</source>
      <translation>关于 qtmines</translation>
    </message>
    <message>
      <source>Above left: {content}</source>
      <translation>左上：{content}</translation>
    </message>
    <message>
      <source>Above right: {content}</source>
      <translation>右上：{content}</translation>
    </message>
    <message>
      <source>Above: {content}</source>
      <translation>上：{content}</translation>
    </message>
    <message>
      <source>Added the launcher: {path}</source>
      <translation>已添加启动器：{path}</translation>
    </message>
    <message>
      <source>Added: {count}</source>
      <translation>已添加：{count}</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Already here, or not among the ten best: {count}</source>
      <translation>已存在或未进前十：{count}</translation>
    </message>
    <message>
      <source>An estimate of the fewest clicks, with flags and chords.</source>
      <translation>使用标记和双击时，最少点击次数的估计值。</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>Anonymous</source>
      <translation>匿名</translation>
    </message>
    <message>
      <source>Ask for my name after a best time</source>
      <translation>上榜后询问我的名字</translation>
    </message>
    <message>
      <source>Avoidable: ({row}, {column}) was safe.</source>
      <translation>本可避免：({row}, {column}) 是安全的。</translation>
    </message>
    <message>
      <source>Avoidable: the highlighted cell, ({row}, {column}), was safe.</source>
      <translation>本可避免：圈出的 ({row}, {column}) 是安全的。</translation>
    </message>
    <message>
      <source>Avoidable: the numbers showed that this was a mine.</source>
      <translation>本可避免：数字已经表明这格是雷。</translation>
    </message>
    <message>
      <source>Bad luck: you had to guess, and this cell was {safety} safe.</source>
      <translation>运气不好：当时只能猜，这格安全的概率是 {safety}。</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>初级</translation>
    </message>
    <message>
      <source>Beginner 8×8</source>
      <translation>初级 8×8</translation>
    </message>
    <message>
      <source>Below left: {content}</source>
      <translation>左下：{content}</translation>
    </message>
    <message>
      <source>Below right: {content}</source>
      <translation>右下：{content}</translation>
    </message>
    <message>
      <source>Below: {content}</source>
      <translation>下：{content}</translation>
    </message>
    <message>
      <source>Best 3BV/s</source>
      <translation>最佳 3BV/s</translation>
    </message>
    <message>
      <source>Best efficiency</source>
      <translation>最佳效率</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>最佳用时</translation>
    </message>
    <message>
      <source>Best time {time}</source>
      <translation>最佳用时 {time}</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>盘面</translation>
    </message>
    <message>
      <source>Board copied.</source>
      <translation>局面已复制。</translation>
    </message>
    <message>
      <source>Boards</source>
      <translation>局面</translation>
    </message>
    <message>
      <source>Boards and replays</source>
      <translation>局面和录像</translation>
    </message>
    <message>
      <source>Both buttons, middle, or Shift+click</source>
      <translation>左右键同按、中键或 Shift+单击</translation>
    </message>
    <message>
      <source>Bottom of the column</source>
      <translation>移到列尾</translation>
    </message>
    <message>
      <source>C&amp;olumns (2–30):</source>
      <translation>列数(&amp;O)，2–30：</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cannot connect to the display “{display}”. Check it, or run “qtmines terminal”.</source>
      <translation>无法连接到显示器“{display}”。请检查它，或运行“qtmines terminal”。</translation>
    </message>
    <message>
      <source>Cannot load Qt ({error}). Reinstall qtmines, or run “qtmines terminal”.</source>
      <translation>无法加载 Qt（{error}）。请重新安装 qtmines，或运行“qtmines terminal”。</translation>
    </message>
    <message>
      <source>Cannot read the file: {error}.</source>
      <translation>无法读取文件：{error}。</translation>
    </message>
    <message>
      <source>Cannot save</source>
      <translation>无法保存</translation>
    </message>
    <message>
      <source>Cannot write the file: {error}.</source>
      <translation>无法写入文件：{error}。</translation>
    </message>
    <message>
      <source>Cannot write the output: {error}.</source>
      <translation>无法写入输出：{error}。</translation>
    </message>
    <message>
      <source>Cell</source>
      <translation>格子</translation>
    </message>
    <message>
      <source>Cells are (row, column).</source>
      <translation>坐标是（行, 列）。</translation>
    </message>
    <message>
      <source>Cells are (row, column). Press H again to play it.</source>
      <translation>坐标是（行, 列）。再按 H 执行这一步。</translation>
    </message>
    <message>
      <source>Certain</source>
      <translation>确定的走法</translation>
    </message>
    <message>
      <source>Chance of a mine</source>
      <translation>是雷的概率</translation>
    </message>
    <message>
      <source>Choose a field and press a key. Backspace empties it.</source>
      <translation>选中一栏后按键；按退格键清空。</translation>
    </message>
    <message>
      <source>Choose a finding to see its position.</source>
      <translation>选择一项，查看当时的局面。</translation>
    </message>
    <message>
      <source>Choose a level, or type rows, columns and mines [{default}]:</source>
      <translation>请选择难度，或输入行数、列数和雷数 [{default}]：</translation>
    </message>
    <message>
      <source>Chords too.</source>
      <translation>同上，俗称“双击”。</translation>
    </message>
    <message>
      <source>Chords: if it has as many flags around it as it says, its other neighbours open.</source>
      <translation>周围的旗数等于该数字时，翻开周围其余的格子。</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>经典</translation>
    </message>
    <message>
      <source>Classic Minesweeper that explains its hints, deals boards that need no guess, and shows you where you went wrong.

Free software under the MIT licence. It uses Qt and PySide6 {version} under the LGPL v3, and ms_toollib under the MIT licence.</source>
      <translation>经典扫雷：会讲解每条提示，能生成无猜局面，还会指出你错在哪里。

本程序是采用 MIT 许可证的自由软件。它依据 LGPL v3 使用 Qt 和 PySide6 {version}，依据 MIT 许可证使用 ms_toollib。</translation>
    </message>
    <message>
      <source>Click a number</source>
      <translation>单击数字</translation>
    </message>
    <message>
      <source>Click a number to chord</source>
      <translation>单击数字即翻开周围</translation>
    </message>
    <message>
      <source>Click the face</source>
      <translation>单击笑脸</translation>
    </message>
    <message>
      <source>Clicks</source>
      <translation>点击数</translation>
    </message>
    <message>
      <source>Clicks {clicks} · Time {seconds} s</source>
      <translation>点击 {clicks} 次 · 用时 {seconds} 秒</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>教练</translation>
    </message>
    <message>
      <source>Copy &amp;Board</source>
      <translation>复制局面(&amp;B)</translation>
    </message>
    <message>
      <source>Count the mines: all of them are found.</source>
      <translation>数一数雷：所有的雷都已找到。</translation>
    </message>
    <message>
      <source>Count the mines: as many are left as there are unknown cells.</source>
      <translation>数一数雷：剩下的雷和未知的格子一样多。</translation>
    </message>
    <message>
      <source>Count the mines: only one is left, and the {value} at {at} needs it.</source>
      <translation>数一数雷：只剩一颗，它必在 {at} 处的 {value} 周围。</translation>
    </message>
    <message>
      <source>Count the mines: only {count} are left, and the numbers at {numbers} need them all.</source>
      <translation>数一数雷：只剩 {count} 颗，全都在 {numbers} 的数字周围。</translation>
    </message>
    <message>
      <source>Count the mines: only {count} are left, and the {value} at {at} needs them.</source>
      <translation>数一数雷：只剩 {count} 颗，全都在 {at} 处的 {value} 周围。</translation>
    </message>
    <message>
      <source>Count the mines: the cells around {numbers} hold only {count} of those left, and the rest must fill every other unknown cell.</source>
      <translation>数一数雷：剩下的雷只有 {count} 颗在 {numbers} 周围，其余的正好占满其他未知的格子。</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>当前连胜</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Custom Game</source>
      <translation>自定义游戏</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Dealing a no-guess board…</source>
      <translation>正在生成无猜局面…</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete the chosen games ({count}) and their replays? The hero board stays.</source>
      <translation>删除所选的 {count} 局及其录像？英雄榜不受影响。</translation>
    </message>
    <message>
      <source>Density:</source>
      <translation>密度：</translation>
    </message>
    <message>
      <source>EVF cannot express a game that started from a partly open view.</source>
      <translation>EVF 无法表示从半开局面开始的对局。</translation>
    </message>
    <message>
      <source>EVF cannot express a game that was neither won nor lost.</source>
      <translation>EVF 无法表示未分胜负的对局。</translation>
    </message>
    <message>
      <source>EVF cannot express a game with an undo.</source>
      <translation>EVF 无法表示用过撤销的对局。</translation>
    </message>
    <message>
      <source>EVF cannot express a game won by flags.</source>
      <translation>EVF 无法表示靠标记获胜的对局。</translation>
    </message>
    <message>
      <source>EVF replays</source>
      <translation>EVF 录像</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>简单</translation>
    </message>
    <message>
      <source>Efficiency</source>
      <translation>效率</translation>
    </message>
    <message>
      <source>Efficiency {share}</source>
      <translation>效率 {share}</translation>
    </message>
    <message>
      <source>End of the row</source>
      <translation>移到行尾</translation>
    </message>
    <message>
      <source>Erase the best times of “{kind}”, or of every board? This cannot be undone.</source>
      <translation>要清除“{kind}”的成绩，还是所有盘面的成绩？此操作无法撤销。</translation>
    </message>
    <message>
      <source>Every move</source>
      <translation>每一步</translation>
    </message>
    <message>
      <source>Every safe cell is already open.</source>
      <translation>所有安全的格子都已翻开。</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>高级</translation>
    </message>
    <message>
      <source>Expert Light</source>
      <translation>高级（少雷）</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>File type:</source>
      <translation>文件类型：</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>判定</translation>
    </message>
    <message>
      <source>First click</source>
      <translation>第一步</translation>
    </message>
    <message>
      <source>Flag &amp;Mode</source>
      <translation>标记模式(&amp;M)</translation>
    </message>
    <message>
      <source>Flag mode</source>
      <translation>标记模式</translation>
    </message>
    <message>
      <source>Flag placed</source>
      <translation>已插旗</translation>
    </message>
    <message>
      <source>Flagging every mine wins</source>
      <translation>标出全部地雷即获胜</translation>
    </message>
    <message>
      <source>Follow System (Light or Dark)</source>
      <translation>跟随系统（浅色或深色）</translation>
    </message>
    <message>
      <source>Forced guess</source>
      <translation>被迫猜雷</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>对局</translation>
    </message>
    <message>
      <source>Give either --level, or --size with --mines.</source>
      <translation>请只用 --level，或者用 --size 加 --mines。</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Guesses and mistakes</source>
      <translation>猜雷与失误</translation>
    </message>
    <message>
      <source>H explains the simplest certain move, naming cells as (row, column). A ring marks a safe cell, a diamond marks a mine, and a dashed ring marks a guess. The framed cells prove it. After a game, Review shows where you guessed.</source>
      <translation>按 H 会讲解最简单的确定走法，坐标写作（行, 列）。圆圈是安全的格子，菱形是雷，虚线圆圈是猜测，方框是推理的依据。对局结束后，“复盘”会指出你在哪里猜了雷。</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>困难</translation>
    </message>
    <message>
      <source>Hero Board</source>
      <translation>英雄榜</translation>
    </message>
    <message>
      <source>Hero boards</source>
      <translation>英雄榜</translation>
    </message>
    <message>
      <source>High Contrast</source>
      <translation>高对比度</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>玩法</translation>
    </message>
    <message>
      <source>Intermediate</source>
      <translation>中级</translation>
    </message>
    <message>
      <source>Islands</source>
      <translation>岛</translation>
    </message>
    <message>
      <source>It does too, and logic alone always wins.</source>
      <translation>同上，而且只靠推理就一定能赢。</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>按键</translation>
    </message>
    <message>
      <source>Language:</source>
      <translation>语言：</translation>
    </message>
    <message>
      <source>Layouts that fit: {count}</source>
      <translation>符合的布雷方案数：{count}</translation>
    </message>
    <message>
      <source>Left click</source>
      <translation>左键单击</translation>
    </message>
    <message>
      <source>Left: {content}</source>
      <translation>左：{content}</translation>
    </message>
    <message>
      <source>Li&amp;ve Figures</source>
      <translation>实时数据(&amp;V)</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Limit flags to the mine count</source>
      <translation>旗数不超过雷数</translation>
    </message>
    <message>
      <source>Line {line}: {message}</source>
      <translation>第 {line} 行：{message}</translation>
    </message>
    <message>
      <source>Live figures under the board</source>
      <translation>在盘面下方显示实时数据</translation>
    </message>
    <message>
      <source>Longest streak</source>
      <translation>最长连胜</translation>
    </message>
    <message>
      <source>Look in:</source>
      <translation>位置：</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Lost (practice)</source>
      <translation>失败（练习）</translation>
    </message>
    <message>
      <source>Mark</source>
      <translation>标记</translation>
    </message>
    <message>
      <source>Mark removed</source>
      <translation>已去掉标记</translation>
    </message>
    <message>
      <source>Marks a cell: flag, question mark, nothing.</source>
      <translation>标记格子：依次为旗、问号、无。</translation>
    </message>
    <message>
      <source>Median 3BV/s</source>
      <translation>3BV/s 中位数</translation>
    </message>
    <message>
      <source>Median efficiency</source>
      <translation>效率中位数</translation>
    </message>
    <message>
      <source>Median time</source>
      <translation>用时中位数</translation>
    </message>
    <message>
      <source>Menus</source>
      <translation>菜单</translation>
    </message>
    <message>
      <source>Minefield</source>
      <translation>雷区</translation>
    </message>
    <message>
      <source>Mines left: {count}</source>
      <translation>剩余雷数：{count}</translation>
    </message>
    <message>
      <source>Minesweeper. With no command, it opens the window.</source>
      <translation>扫雷。不带命令时打开窗口。</translation>
    </message>
    <message>
      <source>Mouse</source>
      <translation>鼠标</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>左移</translation>
    </message>
    <message>
      <source>Move right</source>
      <translation>右移</translation>
    </message>
    <message>
      <source>Move undone</source>
      <translation>已撤销一步</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>NF: won with no flags</source>
      <translation>NF：未插旗获胜</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名字</translation>
    </message>
    <message>
      <source>Needless guess</source>
      <translation>不必要的猜雷</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>新游戏</translation>
    </message>
    <message>
      <source>New Hero</source>
      <translation>新英雄</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>新游戏</translation>
    </message>
    <message>
      <source>Next Move</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next unfinished number</source>
      <translation>下一个未完成的数字</translation>
    </message>
    <message>
      <source>No best times yet. Win a game to enter the hero board.</source>
      <translation>还没有成绩。赢一局就能登上英雄榜。</translation>
    </message>
    <message>
      <source>No cell was certain. This one was {safety} safe; the best on offer was {best}.</source>
      <translation>当时没有确定的格子。这格安全的概率是 {safety}，最高的是 {best}。</translation>
    </message>
    <message>
      <source>No flags left</source>
      <translation>没有旗了</translation>
    </message>
    <message>
      <source>No games yet.</source>
      <translation>还没有对局。</translation>
    </message>
    <message>
      <source>No layout fits: the number at row {row}, column {column} cannot be satisfied.</source>
      <translation>没有符合的布局：第 {row} 行第 {column} 列的数字无法满足。</translation>
    </message>
    <message>
      <source>No layout has exactly {mines} mines: the fewest that fit are {least}, and the most {most}.</source>
      <translation>没有恰好 {mines} 颗雷的布局：最少能有 {least} 颗，最多 {most} 颗。</translation>
    </message>
    <message>
      <source>No no-guess board was found: this one is too dense, or too narrow for its mines.</source>
      <translation>没有找到无猜局面：雷太密，或者盘面对这个雷数来说太窄。</translation>
    </message>
    <message>
      <source>No ranked wins yet</source>
      <translation>还没有计入排名的胜局</translation>
    </message>
    <message>
      <source>No unfinished number</source>
      <translation>没有未完成的数字</translation>
    </message>
    <message>
      <source>No wins on this board yet.</source>
      <translation>这种盘面还没有胜局。</translation>
    </message>
    <message>
      <source>No-Guess</source>
      <translation>无猜</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>普通</translation>
    </message>
    <message>
      <source>Not judged</source>
      <translation>未评判</translation>
    </message>
    <message>
      <source>Not understood.</source>
      <translation>无法识别。</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Nothing changed</source>
      <translation>没有变化</translation>
    </message>
    <message>
      <source>Nothing could be known yet.</source>
      <translation>当时还没有任何线索。</translation>
    </message>
    <message>
      <source>Nothing is certain. The best guess is {cell}, which is {safety} safe.</source>
      <translation>没有能确定的格子。最好猜 {cell}，它安全的概率是 {safety}。</translation>
    </message>
    <message>
      <source>Nothing is certain. The best guess is {cell}, which is {safety} safe: not the safest cell, but better for the rest of the game.</source>
      <translation>没有能确定的格子。最好猜 {cell}，它安全的概率是 {safety}：虽不是最安全的一格，但对后面的局面更有利。</translation>
    </message>
    <message>
      <source>Nothing to point out.</source>
      <translation>没有需要指出的地方。</translation>
    </message>
    <message>
      <source>On macOS, build qtmines.app with PyInstaller and drag it to Applications.</source>
      <translation>在 macOS 上，请用 PyInstaller 构建 qtmines.app，再把它拖入“应用程序”。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open every cell that hides no mine. A number tells how many of the eight cells around it are mines. Your first click is always safe.</source>
      <translation>翻开所有没有雷的格子。数字表示周围八格中有几颗雷。第一次点击一定安全。</translation>
    </message>
    <message>
      <source>Open or chord</source>
      <translation>翻开（在数字上则翻开周围）</translation>
    </message>
    <message>
      <source>Opened a known mine</source>
      <translation>翻开了确定的雷</translation>
    </message>
    <message>
      <source>Opening Start</source>
      <translation>首击开空</translation>
    </message>
    <message>
      <source>Openings</source>
      <translation>空</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
    </message>
    <message>
      <source>Opens a cell.</source>
      <translation>翻开格子。</translation>
    </message>
    <message>
      <source>Pace {seconds} s</source>
      <translation>预计 {seconds} 秒</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Play again?</source>
      <translation>再来一局？</translation>
    </message>
    <message>
      <source>Play an Ordinary Board</source>
      <translation>改玩普通局面</translation>
    </message>
    <message>
      <source>Play an ordinary board instead?</source>
      <translation>改玩普通局面吗？</translation>
    </message>
    <message>
      <source>Play from &amp;Here</source>
      <translation>从这里开始玩(&amp;H)</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>玩家</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>Practice: a hint was used</source>
      <translation>练习：用过提示</translation>
    </message>
    <message>
      <source>Practice: a loaded board</source>
      <translation>练习：载入的局面</translation>
    </message>
    <message>
      <source>Practice: a move was undone</source>
      <translation>练习：用过撤销</translation>
    </message>
    <message>
      <source>Practice: a retried board</source>
      <translation>练习：重玩的局面</translation>
    </message>
    <message>
      <source>Practice: a seeded board</source>
      <translation>练习：指定了种子</translation>
    </message>
    <message>
      <source>Practice: a shared board</source>
      <translation>练习：分享的局面</translation>
    </message>
    <message>
      <source>Practice: flags can win</source>
      <translation>练习：可靠标记获胜</translation>
    </message>
    <message>
      <source>Practice: probabilities were shown</source>
      <translation>练习：显示过概率</translation>
    </message>
    <message>
      <source>Practice: the layout was copied</source>
      <translation>练习：复制过布局</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>首选项</translation>
    </message>
    <message>
      <source>Press a key</source>
      <translation>请按键</translation>
    </message>
    <message>
      <source>Previous Move</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Qt cannot start its platform “{platform}”. Try “qtmines terminal”.</source>
      <translation>Qt 无法启动平台“{platform}”。请试试“qtmines terminal”。</translation>
    </message>
    <message>
      <source>Question mark placed</source>
      <translation>已标问号</translation>
    </message>
    <message>
      <source>Question marks</source>
      <translation>问号标记</translation>
    </message>
    <message>
      <source>R&amp;ecent:</source>
      <translation>最近使用(&amp;E)：</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <source>Ranked games</source>
      <translation>排名对局</translation>
    </message>
    <message>
      <source>Read out the neighbours</source>
      <translation>朗读周围的格子</translation>
    </message>
    <message>
      <source>Reading other programs' replays needs the ms_toollib package, which is not installed here. Everything else works.</source>
      <translation>读取其他程序的录像需要 ms_toollib 软件包，但这里没有安装。其他功能不受影响。</translation>
    </message>
    <message>
      <source>Recorded by</source>
      <translation>录制程序</translation>
    </message>
    <message>
      <source>Removed the launcher: {path}</source>
      <translation>已移除启动器：{path}</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>录像</translation>
    </message>
    <message>
      <source>Replays play in the window; “qtmines inspect” prints their figures.</source>
      <translation>录像请在窗口中播放；“qtmines inspect”可以输出它的数据。</translation>
    </message>
    <message>
      <source>Res&amp;tore Previous Game</source>
      <translation>找回上一局(&amp;T)</translation>
    </message>
    <message>
      <source>Reset All Tables</source>
      <translation>重置全部</translation>
    </message>
    <message>
      <source>Reset This Table</source>
      <translation>重置本榜</translation>
    </message>
    <message>
      <source>Restore Defaults</source>
      <translation>恢复默认</translation>
    </message>
    <message>
      <source>Restore It</source>
      <translation>找回</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Retry This Board</source>
      <translation>重玩本局</translation>
    </message>
    <message>
      <source>Reveal the Mines</source>
      <translation>仍然继续</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Reviewing…</source>
      <translation>正在复盘…</translation>
    </message>
    <message>
      <source>Right click, or Ctrl+click</source>
      <translation>右键单击或 Ctrl+单击</translation>
    </message>
    <message>
      <source>Right: {content}</source>
      <translation>右：{content}</translation>
    </message>
    <message>
      <source>Row {row}, column {column} is off the {rows}x{columns} board.</source>
      <translation>第 {row} 行第 {column} 列不在 {rows}x{columns} 的盘面内。</translation>
    </message>
    <message>
      <source>Row {row}, column {column}, {content}</source>
      <translation>第 {row} 行，第 {column} 列，{content}</translation>
    </message>
    <message>
      <source>Safe Start</source>
      <translation>首击安全</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Saved {file}</source>
      <translation>已保存 {file}</translation>
    </message>
    <message>
      <source>Seconds for each win, with the trend</source>
      <translation>每次获胜的秒数及趋势</translation>
    </message>
    <message>
      <source>Share code copied.</source>
      <translation>分享码已复制。</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Show &amp;Probabilities</source>
      <translation>显示概率(&amp;P)</translation>
    </message>
    <message>
      <source>Skipped because they make no sense: {count}</source>
      <translation>因内容无效而跳过：{count}</translation>
    </message>
    <message>
      <source>So {cells} are mines.</source>
      <translation>所以 {cells} 都是雷。</translation>
    </message>
    <message>
      <source>So {cells} are safe, and their flags are wrong.</source>
      <translation>所以 {cells} 都是安全的，这些标记插错了。</translation>
    </message>
    <message>
      <source>So {cells} are safe.</source>
      <translation>所以 {cells} 都是安全的。</translation>
    </message>
    <message>
      <source>So {cell} is a mine.</source>
      <translation>所以 {cell} 是雷。</translation>
    </message>
    <message>
      <source>So {cell} is safe, and its flag is wrong.</source>
      <translation>所以 {cell} 是安全的，这个标记插错了。</translation>
    </message>
    <message>
      <source>So {cell} is safe.</source>
      <translation>所以 {cell} 是安全的。</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Start of the row</source>
      <translation>移到行首</translation>
    </message>
    <message>
      <source>Start the next game automatically</source>
      <translation>自动开始下一局</translation>
    </message>
    <message>
      <source>Starts a new game.</source>
      <translation>开始新游戏。</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>统计</translation>
    </message>
    <message>
      <source>Such a win is practice, since flags could be tried without risk.</source>
      <translation>这样获胜只算练习，因为插旗试探没有风险。</translation>
    </message>
    <message>
      <source>Suppose {cell} were a mine, and follow the numbers at {numbers} in turn: the last one cannot get enough mines.</source>
      <translation>假设 {cell} 是雷，依次推算 {numbers} 的数字：最后一个数字周围的雷就不够了。</translation>
    </message>
    <message>
      <source>Suppose {cell} were a mine, and follow the numbers at {numbers} in turn: the last one gets too many mines.</source>
      <translation>假设 {cell} 是雷，依次推算 {numbers} 的数字：最后一个数字周围的雷就太多了。</translation>
    </message>
    <message>
      <source>Suppose {cell} were safe, and follow the numbers at {numbers} in turn: the last one cannot get enough mines.</source>
      <translation>假设 {cell} 不是雷，依次推算 {numbers} 的数字：最后一个数字周围的雷就不够了。</translation>
    </message>
    <message>
      <source>Suppose {cell} were safe, and follow the numbers at {numbers} in turn: the last one gets too many mines.</source>
      <translation>假设 {cell} 不是雷，依次推算 {numbers} 的数字：最后一个数字周围的雷就太多了。</translation>
    </message>
    <message>
      <source>System Default</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>The 1 at {at} already has its mine, at {mines}.</source>
      <translation>{at} 处的 1 周围已经有一颗雷，在 {mines}。</translation>
    </message>
    <message>
      <source>The 1 at {at} touches only one unopened cell.</source>
      <translation>{at} 处的 1 周围只有一格没翻开。</translation>
    </message>
    <message>
      <source>The board is hidden. P resumes.</source>
      <translation>盘面已隐藏。按 P 继续。</translation>
    </message>
    <message>
      <source>The board is shown before this move.</source>
      <translation>盘面显示的是走这一步之前。</translation>
    </message>
    <message>
      <source>The cell at {at} has no mines around it.</source>
      <translation>{at} 这一格周围没有雷。</translation>
    </message>
    <message>
      <source>The code fails its check: it is mistyped or incomplete.</source>
      <translation>分享码校验失败：可能输错了或不完整。</translation>
    </message>
    <message>
      <source>The fewest left clicks that clear the board.</source>
      <translation>扫完盘面所需的最少左键次数。</translation>
    </message>
    <message>
      <source>The file is cut short, damaged or not an {format} replay.</source>
      <translation>文件不完整、已损坏，或不是 {format} 录像。</translation>
    </message>
    <message>
      <source>The file is cut short: it ends before its last mine.</source>
      <translation>文件不完整：最后一颗雷之前就结束了。</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>文件是空的。</translation>
    </message>
    <message>
      <source>The file is named as {label}, but its content is {found}. Correct its extension.</source>
      <translation>文件名表示它是 {label}，但内容是 {found}。请改正扩展名。</translation>
    </message>
    <message>
      <source>The file is too large: the limit is {most} MiB.</source>
      <translation>文件太大：上限是 {most} MiB。</translation>
    </message>
    <message>
      <source>The first cell is never a mine.</source>
      <translation>第一格一定不是雷。</translation>
    </message>
    <message>
      <source>The first click always opens an area.</source>
      <translation>第一次点击一定会翻开一片。</translation>
    </message>
    <message>
      <source>The first click is always safe. {cell} is a good place to start.</source>
      <translation>第一次点击一定安全。可以从 {cell} 开始。</translation>
    </message>
    <message>
      <source>The game history was damaged, so a new one is started. The hero board is not affected. The damaged file is set aside as {path}</source>
      <translation>对局历史已损坏，因此重新开始记录。英雄榜不受影响。损坏的文件已另存为 {path}</translation>
    </message>
    <message>
      <source>The grid has {found} rows, but the board has {expected}.</source>
      <translation>网格有 {found} 行，但盘面应有 {expected} 行。</translation>
    </message>
    <message>
      <source>The header has no “{key}:” line.</source>
      <translation>文件头缺少“{key}:”一行。</translation>
    </message>
    <message>
      <source>The layout has {found} mines, but the header says {expected}.</source>
      <translation>布局中有 {found} 颗雷，但文件头写的是 {expected} 颗。</translation>
    </message>
    <message>
      <source>The mine at row {row}, column {column} is listed twice.</source>
      <translation>第 {row} 行第 {column} 列的雷重复出现。</translation>
    </message>
    <message>
      <source>The mines that it counts on follow from other numbers.</source>
      <translation>其中用到的雷可由其他数字推出。</translation>
    </message>
    <message>
      <source>The number at row {row}, column {column} should be {expected}.</source>
      <translation>第 {row} 行第 {column} 列的数字应为 {expected}。</translation>
    </message>
    <message>
      <source>The numbers at {earlier} allow only {count} mines in the cells they share with the {value} at {at}, which then needs every other cell it touches.</source>
      <translation>{earlier} 的数字与 {at} 处的 {value} 共有的格子里最多有 {count} 颗雷，这个 {value} 要凑够，其余的邻格必须全是雷。</translation>
    </message>
    <message>
      <source>The numbers at {earlier} must have {count} mines in the cells they share with the {value} at {at}, and those complete the {value}.</source>
      <translation>{earlier} 的数字必有 {count} 颗雷在它们与 {at} 处的 {value} 共有的格子里，正好凑够这个 {value}。</translation>
    </message>
    <message>
      <source>The numbers did not prove this flag yet.</source>
      <translation>当时的数字还不能证明这面旗。</translation>
    </message>
    <message>
      <source>The numbers proved this move.</source>
      <translation>数字证明了这一步。</translation>
    </message>
    <message>
      <source>The recording is damaged.</source>
      <translation>录像已损坏。</translation>
    </message>
    <message>
      <source>The replay is too long: the limit is {most} events.</source>
      <translation>录像太长：上限是 {most} 个事件。</translation>
    </message>
    <message>
      <source>The row has {found} cells, but the board has {expected} columns.</source>
      <translation>这一行有 {found} 格，但盘面有 {expected} 列。</translation>
    </message>
    <message>
      <source>The settings file was damaged. What could be saved of your settings and hero board is restored. The damaged file is kept as {path}</source>
      <translation>设置文件已损坏。设置和英雄榜中能挽救的部分已经恢复。损坏的文件保留为 {path}</translation>
    </message>
    <message>
      <source>The settings file was missing, and is restored from {path}. To start afresh, delete both.</source>
      <translation>设置文件丢失，已从 {path} 恢复。若要从头开始，请把两个文件都删除。</translation>
    </message>
    <message>
      <source>The size {size} is outside the limits, {least} to {most}.</source>
      <translation>尺寸 {size} 超出范围（{least} 到 {most}）。</translation>
    </message>
    <message>
      <source>The solver is playing. Click the board to stop it.</source>
      <translation>正在自动扫雷。单击盘面即可停止。</translation>
    </message>
    <message>
      <source>The solver's process stopped before it answered. Try again.</source>
      <translation>求解进程在给出结果前停止了。请重试。</translation>
    </message>
    <message>
      <source>The system library {library} is missing. On Debian or Ubuntu, run “sudo apt install {package}”; or play with “qtmines terminal”.</source>
      <translation>缺少系统库 {library}。在 Debian 或 Ubuntu 上请运行“sudo apt install {package}”；也可以用“qtmines terminal”来玩。</translation>
    </message>
    <message>
      <source>The ten best times on each board enter the hero board. A game becomes practice, and is not ranked, once it has had help or its layout could be known: a hint, probabilities, an undo, a retry, a code or a loaded board.</source>
      <translation>每种盘面最快的十个成绩进入英雄榜。一旦得到过帮助或布局可能已知（提示、概率、撤销、重玩、分享码、载入的局面），对局就转为练习，不计排名。</translation>
    </message>
    <message>
      <source>The view disagrees with the layout at row {row}, column {column}.</source>
      <translation>第 {row} 行第 {column} 列的显示与布局不符。</translation>
    </message>
    <message>
      <source>The {other} at {other_at} allows only one mine in the cells it shares with the {value} at {at}, which then needs every other cell it touches.</source>
      <translation>{other_at} 处的 {other} 与 {at} 处的 {value} 共有的格子里最多有一颗雷，后者要凑够，其余的邻格必须全是雷。</translation>
    </message>
    <message>
      <source>The {other} at {other_at} allows only {count} mines in the cells it shares with the {value} at {at}, which then needs every other cell it touches.</source>
      <translation>{other_at} 处的 {other} 与 {at} 处的 {value} 共有的格子里最多有 {count} 颗雷，后者要凑够，其余的邻格必须全是雷。</translation>
    </message>
    <message>
      <source>The {other} at {other_at} must have a mine in the cells it shares with the {value} at {at}, and that completes the {value}.</source>
      <translation>{other_at} 处的 {other} 必有一颗雷在它与 {at} 处的 {value} 共有的格子里，正好凑够后者。</translation>
    </message>
    <message>
      <source>The {other} at {other_at} must have {count} mines in the cells it shares with the {value} at {at}, and they complete the {value}.</source>
      <translation>{other_at} 处的 {other} 必有 {count} 颗雷在它与 {at} 处的 {value} 共有的格子里，正好凑够后者。</translation>
    </message>
    <message>
      <source>The {value} at {at} already has its {value} mines, at {mines}.</source>
      <translation>{at} 处的 {value} 周围已经有 {value} 颗雷，在 {mines}。</translation>
    </message>
    <message>
      <source>The {value} at {at} touches only {value} unopened cells.</source>
      <translation>{at} 处的 {value} 周围只有 {value} 格没翻开。</translation>
    </message>
    <message>
      <source>Theme:</source>
      <translation>主题：</translation>
    </message>
    <message>
      <source>There is neither a [real] nor a [view] section.</source>
      <translation>既没有 [real] 段，也没有 [view] 段。</translation>
    </message>
    <message>
      <source>There is no display: DISPLAY is not set. Start from a desktop, or play with “qtmines terminal”.</source>
      <translation>没有显示器：未设置 DISPLAY。请从桌面启动，或用“qtmines terminal”来玩。</translation>
    </message>
    <message>
      <source>There is no share code or board on the clipboard.</source>
      <translation>剪贴板中没有分享码或局面。</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>正在思考…</translation>
    </message>
    <message>
      <source>This board takes 1 to {most} mines, not {mines}.</source>
      <translation>这个盘面的雷数应为 1 到 {most}，而不是 {mines}。</translation>
    </message>
    <message>
      <source>This cell was certain to be a mine.</source>
      <translation>这格当时已能确定是雷。</translation>
    </message>
    <message>
      <source>This cell was certain to be safe.</source>
      <translation>这格当时已能确定是安全的。</translation>
    </message>
    <message>
      <source>This click changed nothing.</source>
      <translation>这次点击没有改变任何东西。</translation>
    </message>
    <message>
      <source>This comes from a newer qtmines. Upgrade to open it.</source>
      <translation>它来自更新版本的 qtmines，请升级后再打开。</translation>
    </message>
    <message>
      <source>This game's recording is not in the history.</source>
      <translation>对局历史中没有这一局的录像。</translation>
    </message>
    <message>
      <source>This is a replay, not a board. Try “qtmines inspect”.</source>
      <translation>这是录像，不是局面。请试试“qtmines inspect”。</translation>
    </message>
    <message>
      <source>This is not a board (.board, .mine, .mbf, .abf), a replay or a share code.</source>
      <translation>这不是局面（.board、.mine、.mbf、.abf）、录像或分享码。</translation>
    </message>
    <message>
      <source>This is not a hero board exported by qtmines.</source>
      <translation>这不是 qtmines 导出的英雄榜。</translation>
    </message>
    <message>
      <source>This is not a share code. Codes begin with QM1.</source>
      <translation>这不是分享码。分享码以 QM1 开头。</translation>
    </message>
    <message>
      <source>This is not an AVF, RMV, MVF or EVF replay.</source>
      <translation>这不是 AVF、RMV、MVF 或 EVF 录像。</translation>
    </message>
    <message>
      <source>This position has no mine layout: it can be analysed, not played.</source>
      <translation>这个局面没有布雷信息：只能分析，不能玩。</translation>
    </message>
    <message>
      <source>This position is too tangled to count exactly.</source>
      <translation>这个局面太复杂，无法精确计算。</translation>
    </message>
    <message>
      <source>This position is too tangled to count, and no certain move was found. A fair guess is {cell}.</source>
      <translation>这个局面太复杂，无法精确计算，也没找到能确定的格子。可以试着猜 {cell}。</translation>
    </message>
    <message>
      <source>This position is too tangled to count. Only certain cells are shaded.</source>
      <translation>这个局面太复杂，无法计算。只标出了确定的格子。</translation>
    </message>
    <message>
      <source>This replay's game mode does not follow the classic rules.</source>
      <translation>这段录像的游戏模式不遵循经典规则。</translation>
    </message>
    <message>
      <source>This reveals the mines, so the game will become practice and not be ranked.</source>
      <translation>这会暴露雷的位置，本局将转为练习，不计排名。</translation>
    </message>
    <message>
      <source>This version of the {format} format is not supported.</source>
      <translation>不支持这个版本的 {format} 格式。</translation>
    </message>
    <message>
      <source>Three seconds after a result. Any input cancels it.</source>
      <translation>在出结果三秒后开始；任何操作都会取消。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>用时</translation>
    </message>
    <message>
      <source>Time: {seconds} s</source>
      <translation>用时：{seconds} 秒</translation>
    </message>
    <message>
      <source>Timer on the left</source>
      <translation>计时器放在左侧</translation>
    </message>
    <message>
      <source>Top of the column</source>
      <translation>移到列首</translation>
    </message>
    <message>
      <source>Try every arrangement of mines that fits the numbers at {numbers}: they all agree on this.</source>
      <translation>试遍符合 {numbers} 这些数字的每一种布雷方式，结论都一样。</translation>
    </message>
    <message>
      <source>Try every arrangement of the remaining mines that fits all the numbers: they all agree on this.</source>
      <translation>试遍剩下的雷符合所有数字的每一种摆法，结论都一样。</translation>
    </message>
    <message>
      <source>Type a level's number or name, or a size such as 12 20 30.</source>
      <translation>请输入难度的编号或名称，或者像 12 20 30 这样的尺寸。</translation>
    </message>
    <message>
      <source>Type h again to play it.</source>
      <translation>再输入 h 执行这一步。</translation>
    </message>
    <message>
      <source>Type row and column: 3 4 opens, f 3 4 marks, c 3 4 chords; h hint, u undo, q quit.</source>
      <translation>输入行和列：3 4 翻开，f 3 4 标记，c 3 4 双击；h 提示，u 撤销，q 退出。</translation>
    </message>
    <message>
      <source>Type y or n.</source>
      <translation>请输入 y 或 n。</translation>
    </message>
    <message>
      <source>Unexpected error: {error}. The details are in {path}</source>
      <translation>意外错误：{error}。详情见 {path}</translation>
    </message>
    <message>
      <source>Unknown symbol “{symbol}”.</source>
      <translation>无法识别的符号“{symbol}”。</translation>
    </message>
    <message>
      <source>Unproven flag</source>
      <translation>未证实的旗</translation>
    </message>
    <message>
      <source>Wasted click</source>
      <translation>无效点击</translation>
    </message>
    <message>
      <source>Wasted clicks too</source>
      <translation>含无效点击</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>胜率</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>胜局</translation>
    </message>
    <message>
      <source>Wins by time, in seconds</source>
      <translation>胜局用时分布（秒）</translation>
    </message>
    <message>
      <source>Without the Mines</source>
      <translation>不含雷的位置</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>获胜</translation>
    </message>
    <message>
      <source>Won (practice)</source>
      <translation>获胜（练习）</translation>
    </message>
    <message>
      <source>Wrong flag</source>
      <translation>插错的旗</translation>
    </message>
    <message>
      <source>You had to guess. This cell was {safety} safe; the best was {best}.</source>
      <translation>当时只能猜。这格安全的概率是 {safety}，最高的是 {best}。</translation>
    </message>
    <message>
      <source>You hit a mine, in a position too tangled to judge.</source>
      <translation>你踩到雷了；局面太复杂，无法评判。</translation>
    </message>
    <message>
      <source>You hit a mine.</source>
      <translation>你踩到雷了。</translation>
    </message>
    <message>
      <source>You won! Not among the ten best times.</source>
      <translation>你赢了！未进入前十名。</translation>
    </message>
    <message>
      <source>You won! Practice games are not ranked.</source>
      <translation>你赢了！练习局不计排名。</translation>
    </message>
    <message>
      <source>You won! Rank 1: a new best time.</source>
      <translation>你赢了！第 1 名，刷新了纪录。</translation>
    </message>
    <message>
      <source>You won! Rank {rank} on the hero board.</source>
      <translation>你赢了！英雄榜第 {rank} 名。</translation>
    </message>
    <message>
      <source>Your &amp;name:</source>
      <translation>你的名字(&amp;N)：</translation>
    </message>
    <message>
      <source>Your game in progress was replaced.</source>
      <translation>进行中的对局已被替换。</translation>
    </message>
    <message>
      <source>Your name [{name}]:</source>
      <translation>你的名字 [{name}]：</translation>
    </message>
    <message>
      <source>Your speed: 3BV solved per second.</source>
      <translation>你的速度：每秒完成的 3BV。</translation>
    </message>
    <message>
      <source>Your unfinished game was damaged and cannot be resumed. It is set aside as {path}</source>
      <translation>未完成的对局已损坏，无法继续。它已另存为 {path}</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>放大(&amp;I)</translation>
    </message>
    <message>
      <source>Zoom &amp;Out</source>
      <translation>缩小(&amp;O)</translation>
    </message>
    <message>
      <source>a board file, a replay or a share code</source>
      <translation>局面文件、录像或分享码</translation>
    </message>
    <message>
      <source>add qtmines to the desktop's menu, or remove it</source>
      <translation>把 qtmines 加入桌面菜单，或从中移除</translation>
    </message>
    <message>
      <source>also write it as EVF v0.4</source>
      <translation>同时写出 EVF v0.4 文件</translation>
    </message>
    <message>
      <source>arguments</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>cannot be used with %s</source>
      <translation>不能与 %s 同时使用</translation>
    </message>
    <message>
      <source>commands (each has its own --help):</source>
      <translation>命令（各有自己的 --help）：</translation>
    </message>
    <message>
      <source>covered</source>
      <translation>未翻开</translation>
    </message>
    <message>
      <source>deal the same again; never ranked</source>
      <translation>重复同样的布雷；不计排名</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>空白</translation>
    </message>
    <message>
      <source>exact probabilities and the best move in a board file</source>
      <translation>局面文件的精确概率和最佳走法</translation>
    </message>
    <message>
      <source>exploded mine</source>
      <translation>踩中的雷</translation>
    </message>
    <message>
      <source>flag</source>
      <translation>旗</translation>
    </message>
    <message>
      <source>from 2x2 to 24x30</source>
      <translation>从 2x2 到 24x30</translation>
    </message>
    <message>
      <source>game</source>
      <translation>局</translation>
    </message>
    <message>
      <source>how many games</source>
      <translation>对局数</translation>
    </message>
    <message>
      <source>how many layouts</source>
      <translation>布局数</translation>
    </message>
    <message>
      <source>how many mines, with --size</source>
      <translation>雷数，与 --size 一起使用</translation>
    </message>
    <message>
      <source>how many processes (default: one a core)</source>
      <translation>进程数（默认每个核心一个）</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>这是一个文件夹</translation>
    </message>
    <message>
      <source>let the solver play, and print its win rate</source>
      <translation>让求解器自动扫雷，并输出胜率</translation>
    </message>
    <message>
      <source>mine</source>
      <translation>雷</translation>
    </message>
    <message>
      <source>missing: %s</source>
      <translation>缺少：%s</translation>
    </message>
    <message>
      <source>needs a value</source>
      <translation>需要一个值</translation>
    </message>
    <message>
      <source>no such file or folder</source>
      <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
      <source>options</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>暂停过</translation>
    </message>
    <message>
      <source>permission denied</source>
      <translation>没有权限</translation>
    </message>
    <message>
      <source>play by typing</source>
      <translation>在终端里输入坐标来玩</translation>
    </message>
    <message>
      <source>print CSV, as Excel reads it</source>
      <translation>输出 Excel 可读的 CSV</translation>
    </message>
    <message>
      <source>print JSON</source>
      <translation>输出 JSON</translation>
    </message>
    <message>
      <source>print a replay's figures, or convert it to EVF</source>
      <translation>输出录像的数据，或转换为 EVF</translation>
    </message>
    <message>
      <source>print layouts, one JSON object a line</source>
      <translation>输出布局，每行一个 JSON 对象</translation>
    </message>
    <message>
      <source>print or export every stored game</source>
      <translation>输出或导出所有保存的对局</translation>
    </message>
    <message>
      <source>print the hero board</source>
      <translation>输出英雄榜</translation>
    </message>
    <message>
      <source>qtmines</source>
      <translation>qtmines 扫雷</translation>
    </message>
    <message>
      <source>qtmines cannot save in {path}: the disk may be full or read-only. You can play on, but new times and settings may not be kept.</source>
      <translation>qtmines 无法保存到 {path}：磁盘可能已满或只读。你可以继续玩，但新的成绩和设置可能不会保留。</translation>
    </message>
    <message>
      <source>question mark</source>
      <translation>问号</translation>
    </message>
    <message>
      <source>show the version</source>
      <translation>显示版本</translation>
    </message>
    <message>
      <source>show this help and exit</source>
      <translation>显示本帮助并退出</translation>
    </message>
    <message>
      <source>takes no value, but got %r</source>
      <translation>不接受值，却收到了 %r</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>磁盘已满</translation>
    </message>
    <message>
      <source>the disk is read-only</source>
      <translation>磁盘是只读的</translation>
    </message>
    <message>
      <source>the first cell, counted from 1 (default: the centre)</source>
      <translation>第一格，从 1 数起（默认为中央）</translation>
    </message>
    <message>
      <source>the language, for this run</source>
      <translation>本次运行使用的语言</translation>
    </message>
    <message>
      <source>unknown arguments: %s</source>
      <translation>无法识别的参数：%s</translation>
    </message>
    <message>
      <source>usage: </source>
      <translation>用法：</translation>
    </message>
    <message>
      <source>what to do</source>
      <translation>要做什么</translation>
    </message>
    <message>
      <source>wrong flag</source>
      <translation>插错的旗</translation>
    </message>
    <message>
      <source>{cell}, highlighted</source>
      <translation>{cell}，已圈出</translation>
    </message>
    <message>
      <source>{cell}, {chance} chance of a mine</source>
      <translation>{cell}，是雷的概率 {chance}</translation>
    </message>
    <message>
      <source>{count} cells opened</source>
      <translation>翻开 {count} 格</translation>
    </message>
    <message>
      <source>{file}: {message}</source>
      <translation>{file}：{message}</translation>
    </message>
    <message>
      <source>{finding} (fatal)</source>
      <translation>{finding}（踩雷）</translation>
    </message>
    <message>
      <source>{first} and {count} more</source>
      <translation>{first} 和另外 {count} 格</translation>
    </message>
    <message>
      <source>{first} and {last}</source>
      <translation>{first} 和 {last}</translation>
    </message>
    <message>
      <source>{key} is already used for “{command}”.</source>
      <translation>{key} 已用于“{command}”。</translation>
    </message>
    <message>
      <source>{kind}: won {wins} of {games}, {rate} (95% interval {low} to {high}), seed {seed}</source>
      <translation>{kind}：{games} 局胜 {wins} 局，胜率 {rate}（95% 置信区间 {low} 至 {high}），种子 {seed}</translation>
    </message>
    <message>
      <source>{message} (see “{program} --help”)</source>
      <translation>{message}（参见“{program} --help”）</translation>
    </message>
    <message>
      <source>{path} comes from a newer qtmines. It is left untouched, and nothing is saved to it.</source>
      <translation>{path} 来自更新版本的 qtmines。它将保持原样，不会写入任何内容。</translation>
    </message>
    <message>
      <source>{reason} {verdict}</source>
      <translation>{reason}{verdict}</translation>
    </message>
    <message>
      <source>{rows}×{columns}, 1 mine</source>
      <translation>{rows}×{columns}，1 颗雷</translation>
    </message>
    <message>
      <source>{rows}×{columns}, {mines} mines</source>
      <translation>{rows}×{columns}，{mines} 颗雷</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} 秒</translation>
    </message>
    <message>
      <source>{total} ({left} left, {right} right, {chords} chords)</source>
      <translation>{total}（左键 {left}，右键 {right}，双击 {chords}）</translation>
    </message>
    <message>
      <source>{value} is not between {least} and {most}</source>
      <translation>{value} 不在 {least} 到 {most} 之间</translation>
    </message>
    <message>
      <source>“{command}” needs a key.</source>
      <translation>“{command}”需要一个按键。</translation>
    </message>
    <message>
      <source>“{key}” is given twice.</source>
      <translation>“{key}”出现了两次。</translation>
    </message>
    <message>
      <source>“{key}” must be a whole number.</source>
      <translation>“{key}”必须是整数。</translation>
    </message>
    <message>
      <source>“{value}” is not a whole number</source>
      <translation>“{value}”不是整数</translation>
    </message>
    <message>
      <source>“{value}” is not one of {choices}</source>
      <translation>“{value}”不在可选值之中：{choices}</translation>
    </message>
    <message>
      <source>“{value}” should look like {example}</source>
      <translation>“{value}”的格式应类似 {example}</translation>
    </message>
    <message>
      <source>“{word}” is not a command, a file or a code (see “qtmines --help”)</source>
      <translation>“{word}”不是命令、文件或分享码（参见“qtmines --help”）</translation>
    </message>
    <message>
      <source>▼ Mistakes: {mistakes}    ● Forced guesses: {forced}
Wasted clicks: {wasted}    Certain moves: {certain}</source>
      <translation>▼ 失误：{mistakes}    ● 被迫猜雷：{forced}
无效点击：{wasted}    确定的走法：{certain}</translation>
    </message>
  </context>
</TS>
