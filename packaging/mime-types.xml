<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="zh_CN">数独题目</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
  </mime-type>
  <mime-type type="application/x-sudoku-collection">
    <comment>Sudoku puzzle collection</comment>
    <comment xml:lang="zh_CN">数独题集</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdm"/>
  </mime-type>
</mime-info>
