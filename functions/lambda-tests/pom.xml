<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hanbeon</groupId>
    <artifactId>hanbeon</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hanbeon-lambda-tests</artifactId>
  <description>Runs the shaded jars under Lambda's own runtime client.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-services</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-simulators</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-platform-aws</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-platform-aws</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-runtime-interface-client</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- After package, and only in a build that shades, so that no test meets a stale jar. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
            <configuration>
              <skip>${lambda.skip}</skip>
              <systemPropertyVariables>
                <hanbeon.version>${project.version}</hanbeon.version>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
