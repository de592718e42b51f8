<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Trainer</name>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves %2 and frees %n creature(s).</source>
        <translation>
            <numerusform>%1 leaves %2 and frees %n creature.</numerusform>
            <numerusform>%1 leaves %2 and frees %n creatures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains a life and has %n spare.</source>
        <translation>
            <numerusform>%1 gains a life and has %n spare.</numerusform>
            <numerusform>%1 gains a life and has %n spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses a life and has %n spare.</source>
        <translation>
            <numerusform>%1 loses a life and has %n spare.</numerusform>
            <numerusform>%1 loses a life and has %n spare.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::trainer::ComparisonTable</name>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln turn</numerusform>
            <numerusform>%Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deadlock(s)</source>
        <translation>
            <numerusform>%Ln deadlock</numerusform>
            <numerusform>%Ln deadlocks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::trainer::DeadlockSheet</name>
    <message numerus="yes">
        <source>The deadlock has %n more trainer(s).</source>
        <translation>
            <numerusform>The deadlock has %n more trainer.</numerusform>
            <numerusform>The deadlock has %n more trainers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::trainer::ProblemsPage</name>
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
    <name>recreo::trainer::SimulationView</name>
    <message numerus="yes">
        <source>%n trainer(s) can never go on. Turn battles on, or remove one.</source>
        <translation>
            <numerusform>%n trainer can never go on. Turn battles on, or remove one.</numerusform>
            <numerusform>%n trainers can never go on. Turn battles on, or remove one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run is over, with %n Master(s).</source>
        <translation>
            <numerusform>The run is over, with %n Master.</numerusform>
            <numerusform>The run is over, with %n Masters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Errors keep %n trainer(s) out. The others can run.</source>
        <translation>
            <numerusform>Errors keep %n trainer out. The others can run.</numerusform>
            <numerusform>Errors keep %n trainers out. The others can run.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::trainer::TrainerPanel</name>
    <message numerus="yes">
        <source>%Ln trainer(s)</source>
        <translation>
            <numerusform>%Ln trainer</numerusform>
            <numerusform>%Ln trainers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::trainer::TurnButton</name>
    <message numerus="yes">
        <source>Needs one of the next %n turn(s)</source>
        <translation>
            <numerusform>Needs this turn</numerusform>
            <numerusform>Needs one of the next %n turns</numerusform>
        </translation>
    </message>
</context>
</TS>
