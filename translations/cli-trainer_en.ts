<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>recreo::trainer::MapLog</name>
    <message numerus="yes">
        <source>%1  %2 at %3: %n creature(s)</source>
        <translation>
            <numerusform>%1  %2 at %3: %n creature</numerusform>
            <numerusform>%1  %2 at %3: %n creatures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::trainer::PokedexReport</name>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n map</numerusform>
            <numerusform>%n maps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trainer(s)</source>
        <translation>
            <numerusform>%n trainer</numerusform>
            <numerusform>%n trainers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::trainer::TrainerLog</name>
    <message numerus="yes">
        <source>%1 is in a deadlock of %n trainer(s).</source>
        <translation>
            <numerusform>%1 is in a deadlock of %n trainer.</numerusform>
            <numerusform>%1 is in a deadlock of %n trainers.</numerusform>
        </translation>
    </message>
</context>
</TS>
