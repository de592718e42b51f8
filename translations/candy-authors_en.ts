<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>recreo::candy::AuthorsDialog</name>
    <message numerus="yes">
        <source>%1 · %n level(s)</source>
        <translation>
            <numerusform>%1 · %n level</numerusform>
            <numerusform>%1 · %n levels</numerusform>
        </translation>
    </message>
</context>
</TS>
