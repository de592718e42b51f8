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
</TS>
