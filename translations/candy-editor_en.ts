<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>recreo::candy::EditorDialogs</name>
    <message numerus="yes">
        <source>Only what the file holds will be left: %Ln level(s). You can undo this.</source>
        <translation>
            <numerusform>Only what the file holds will be left: %Ln level. You can undo this.</numerusform>
            <numerusform>Only what the file holds will be left: %Ln levels. You can undo this.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %Ln more.</source>
        <translation>
            <numerusform>…and %Ln more.</numerusform>
            <numerusform>…and %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::LevelListPanel</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::ListController</name>
    <message numerus="yes">
        <source>Duplicated %Ln level(s).</source>
        <translation>
            <numerusform>Duplicated %Ln level.</numerusform>
            <numerusform>Duplicated %Ln levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln level(s). Ctrl+Z undoes it.</source>
        <translation>
            <numerusform>Deleted %Ln level. Ctrl+Z undoes it.</numerusform>
            <numerusform>Deleted %Ln levels. Ctrl+Z undoes it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln level(s) on the path.</source>
        <translation>
            <numerusform>Put %Ln level on the path.</numerusform>
            <numerusform>Put %Ln levels on the path.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln level(s) off the path.</source>
        <translation>
            <numerusform>Took %Ln level off the path.</numerusform>
            <numerusform>Took %Ln levels off the path.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln level(s).</source>
        <translation>
            <numerusform>Moved %Ln level.</numerusform>
            <numerusform>Moved %Ln levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought back %Ln level(s).</source>
        <translation>
            <numerusform>Brought back %Ln level.</numerusform>
            <numerusform>Brought back %Ln levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::TransferController</name>
    <message numerus="yes">
        <source>%1 has %Ln fault(s).</source>
        <translation>
            <numerusform>%1 has %Ln fault.</numerusform>
            <numerusform>%1 has %Ln faults.</numerusform>
        </translation>
    </message>
</context>
</TS>
