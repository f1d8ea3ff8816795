<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hanbeon</groupId>
    <artifactId>hanbeon</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hanbeon-template-tests</artifactId>
  <description>Checks on the synthesized CloudFormation templates.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-infra-cdk</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-platform-aws</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-simulators</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- For its count of the idle cost alone. -->
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-benchmark</artifactId>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>software.amazon.event.ruler</groupId>
      <artifactId>event-ruler</artifactId>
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
      <!-- After package, and only in a build that synthesizes, so that no test meets a stale template. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
            <configuration>
              <skip>${synth.skip}</skip>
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
