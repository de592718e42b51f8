<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>LevelCommands</name>
    <message numerus="yes">
        <source>%Ln level(s), with no faults.</source>
        <translation>
            <numerusform>%Ln level, with no faults.</numerusform>
            <numerusform>%Ln levels, with no faults.</numerusform>
        </translation>
    </message>
</context>
</TS>
