<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>yall</groupId>
    <artifactId>yall</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>yall-stats</artifactId>
  <description>Intervals, a paired test and the trace classifier.</description>

  <dependencies>
    <dependency>
      <groupId>yall</groupId>
      <artifactId>yall-corpus</artifactId>
    </dependency>
  </dependencies>
</project>
