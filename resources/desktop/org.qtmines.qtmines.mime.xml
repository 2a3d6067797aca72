<?xml version="1.0" encoding="UTF-8"?>
<!-- The files that open with qtmines. The Windows and macOS packages read this list too.
     A weight under the usual 50 leaves a suffix to any other program that has it. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <icon name="org.qtmines.qtmines"/>
    <glob pattern="*.avf" weight="40"/>
    <glob pattern="*.evf" weight="40"/>
    <glob pattern="*.evfs" weight="40"/>
    <glob pattern="*.mvf" weight="40"/>
    <glob pattern="*.rawvf" weight="40"/>
    <glob pattern="*.rmv" weight="40"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷盘面</comment>
    <icon name="org.qtmines.qtmines"/>
    <glob pattern="*.abf" weight="40"/>
    <glob pattern="*.board" weight="40"/>
    <glob pattern="*.mbf" weight="40"/>
    <glob pattern="*.mine" weight="40"/>
  </mime-type>
</mime-info>
