<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>yall</groupId>
    <artifactId>yall</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>yall-model</artifactId>
  <description>Tokenizer, encoder and classifier on DJL.</description>

  <dependencies>
    <dependency>
      <groupId>yall</groupId>
      <artifactId>yall-corpus</artifactId>
    </dependency>
    <dependency>
      <groupId>ai.djl</groupId>
      <artifactId>api</artifactId>
    </dependency>
    <dependency>
      <groupId>ai.djl.pytorch</groupId>
      <artifactId>pytorch-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>ai.djl.huggingface</groupId>
      <artifactId>tokenizers</artifactId>
    </dependency>
    <dependency>
      <groupId>ai.djl.pytorch</groupId>
      <artifactId>pytorch-jni</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>ai.djl.pytorch</groupId>
      <artifactId>pytorch-native-cpu</artifactId>
      <classifier>${torch.platform}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>yall</groupId>
      <artifactId>yall-download</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
