<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>yall</groupId>
    <artifactId>yall</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>yall-images</artifactId>
  <description>Turns the built jars into container images.</description>

  <dependencies>
    <dependency>
      <groupId>yall</groupId>
      <artifactId>yall-step</artifactId>
    </dependency>
    <!-- Used as a library: the plugin's jar holds all of Jib Core. -->
    <dependency>
      <groupId>com.google.cloud.tools</groupId>
      <artifactId>jib-maven-plugin</artifactId>
      <version>3.5.2</version>
      <exclusions>
        <exclusion>
          <groupId>org.apache.maven</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.cloud.tools</groupId>
      <artifactId>jib-build-plan</artifactId>
      <version>0.4.0</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- images/build sets the property to the images' platform, which need not be this machine's. -->
    <profile>
      <id>natives</id>
      <activation>
        <property>
          <name>image.natives</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>list-jars</id>
                <configuration combine.self="override">
                  <includeScope>runtime</includeScope>
                  <outputFile>${project.build.directory}/classpath</outputFile>
                </configuration>
              </execution>
              <execution>
                <id>unpack-natives</id>
                <phase>package</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>ai.djl.pytorch</groupId>
                      <artifactId>pytorch-native-cpu</artifactId>
                      <version>${torch.version}</version>
                      <classifier>${image.natives}</classifier>
                    </artifactItem>
                    <artifactItem>
                      <groupId>ai.djl.pytorch</groupId>
                      <artifactId>pytorch-jni</artifactId>
                    </artifactItem>
                    <artifactItem>
                      <groupId>ai.djl.huggingface</groupId>
                      <artifactId>tokenizers</artifactId>
                    </artifactItem>
                  </artifactItems>
                  <includes>**/${image.natives}/**</includes>
                  <outputDirectory>${project.build.directory}/${image.natives}</outputDirectory>
                  <markersDirectory>${project.build.directory}/${image.natives}</markersDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
