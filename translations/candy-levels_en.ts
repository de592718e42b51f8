<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Level</name>
    <message numerus="yes">
        <source>Make %n %1 explosion(s)</source>
        <translation>
            <numerusform>Make %n %1 explosion</numerusform>
            <numerusform>Make %n %1 explosions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message numerus="yes">
        <source>Added %Ln level(s).</source>
        <translation>
            <numerusform>Added %Ln level.</numerusform>
            <numerusform>Added %Ln levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln got a numbered name.</source>
        <translation>
            <numerusform>%Ln got a numbered name.</numerusform>
            <numerusform>%Ln got numbered names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln.</source>
        <translation>
            <numerusform>Updated %Ln.</numerusform>
            <numerusform>Updated %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln.</source>
        <translation>
            <numerusform>Deleted %Ln.</numerusform>
            <numerusform>Deleted %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln already stored.</source>
        <translation>
            <numerusform>Skipped %Ln that was already stored.</numerusform>
            <numerusform>Skipped %Ln that were already stored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln level(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln level to %1.</numerusform>
            <numerusform>Exported %Ln levels to %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
