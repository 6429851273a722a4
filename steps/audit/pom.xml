<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>yall</groupId>
    <artifactId>yall</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>yall-audit</artifactId>
  <description>Looks for what gives labels away, and scores a judged sample.</description>

  <dependencies>
    <dependency>
      <groupId>yall</groupId>
      <artifactId>yall-corpus</artifactId>
    </dependency>
    <dependency>
      <groupId>yall</groupId>
      <artifactId>yall-stats</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
