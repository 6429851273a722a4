<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>yall</groupId>
    <artifactId>yall</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>yall-predict</artifactId>
  <description>The public API: label each "you" of a text, and spell out the plural ones.</description>

  <dependencies>
    <dependency>
      <groupId>yall</groupId>
      <artifactId>yall-model</artifactId>
    </dependency>
    <dependency>
      <groupId>yall</groupId>
      <artifactId>yall-download</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
