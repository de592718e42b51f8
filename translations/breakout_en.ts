<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ImportReport</name>
    <message numerus="yes">
        <source>Imported %n level(s) in %1.</source>
        <translation>
            <numerusform>Imported %n level in %1.</numerusform>
            <numerusform>Imported %n levels in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s)</source>
        <translation>
            <numerusform>%n set</numerusform>
            <numerusform>%n sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) already here.</source>
        <translation>
            <numerusform>%n set was already here.</numerusform>
            <numerusform>%n sets were already here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WallFault</name>
    <message numerus="yes">
        <source>%n blue brick(s) walled off, at row %1, column %2. Open a way through the rock.</source>
        <translation>
            <numerusform>The blue brick at row %1, column %2 is walled off. Open a way through the rock.</numerusform>
            <numerusform>%n blue bricks are walled off, the first at row %1, column %2. Open a way through the rock.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::breakout::EditorView</name>
    <message numerus="yes">
        <source>Ready to play, with %n blue brick(s).</source>
        <translation>
            <numerusform>Ready to play, with %n blue brick.</numerusform>
            <numerusform>Ready to play, with %n blue bricks.</numerusform>
        </translation>
    </message>
</context>
</TS>
