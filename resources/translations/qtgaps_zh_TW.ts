<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- What Qt's own translation lacks in its file dialog. -->
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>QAbstractFileIconProvider</name>
    <message><source>Alias</source><translation>替身</translation></message>
    <message><source>Drive</source><translation>磁碟機</translation></message>
    <message><source>File</source><translation>檔案</translation></message>
    <message><source>File Folder</source><translation>檔案資料夾</translation></message>
    <message><source>Folder</source><translation>資料夾</translation></message>
    <message><source>Shortcut</source><translation>捷徑</translation></message>
    <message><source>Unknown</source><translation>不明</translation></message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message><source>&amp;Look in:</source><translation>位置(&amp;L)：</translation></message>
    <message><source>Files of &amp;type:</source><translation>檔案類型(&amp;T)：</translation></message>
  </context>
</TS>
