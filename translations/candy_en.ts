<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>recreo::candy::Briefing</name>
    <message numerus="yes">
        <source>You left it at %1 points, with %n move(s) to go.</source>
        <translation>
            <numerusform>You left it at %1 points, with %n move to go.</numerusform>
            <numerusform>You left it at %1 points, with %n moves to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::CandyGame</name>
    <message numerus="yes">
        <source>Level %1 of %2 · %n star(s)</source>
        <translation>
            <numerusform>Level %1 of %2 · %n star</numerusform>
            <numerusform>Level %1 of %2 · %n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::MessagesPanel</name>
    <message numerus="yes">
        <source>Reach %1 points in %n move(s).</source>
        <translation>
            <numerusform>Reach %1 points in %n move.</numerusform>
            <numerusform>Reach %1 points in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::Verdict</name>
    <message numerus="yes">
        <source>%Ln point(s) short of the minimum of %1.</source>
        <translation>
            <numerusform>%Ln point short of the minimum of %1.</numerusform>
            <numerusform>%Ln points short of the minimum of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n objective(s) not met:</source>
        <translation>
            <numerusform>%n objective not met:</numerusform>
            <numerusform>%n objectives not met:</numerusform>
        </translation>
    </message>
</context>
</TS>
