<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Web</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (95% interval), over %Ln game(s)</source>
        <translation>
            <numerusform>%1 (95% interval), over %Ln game</numerusform>
            <numerusform>%1 (95% interval), over %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln level(s), of the %1 allowed.</source>
        <translation>
            <numerusform>You have %Ln level, of the %1 allowed.</numerusform>
            <numerusform>You have %Ln levels, of the %1 allowed.</numerusform>
        </translation>
    </message>
</context>
</TS>
