<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <module name="FileTabCharacter"/>
  <module name="LineLength">
    <property name="max" value="120"/>
    <!-- Each of a starter's messages is one line. -->
    <property name="ignorePattern" value="&quot;[^&quot;]{30,}"/>
  </module>
  <module name="TreeWalker">
    <module name="ConstantName"/>
    <module name="EmptyBlock"/>
    <module name="Indentation"/>
    <module name="LocalVariableName"/>
    <module name="MethodName"/>
    <module name="NeedBraces"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedImports"/>
    <module name="WhitespaceAround"/>
  </module>
</module>
