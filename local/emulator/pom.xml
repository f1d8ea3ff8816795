<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hanbeon</groupId>
    <artifactId>hanbeon-local</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hanbeon-emulator</artifactId>
  <description>Runs the local stack on moto or LocalStack, through the real AWS adapters.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-stack</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-platform-aws</artifactId>
      <!-- The local stack prints its own logs and metrics, and uses only the adapters. -->
      <exclusions>
        <exclusion>
          <groupId>software.amazon.lambda</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>cloudformation</artifactId>
      <exclusions>
        <exclusion>
          <groupId>software.amazon.awssdk</groupId>
          <artifactId>apache5-client</artifactId>
        </exclusion>
        <exclusion>
          <groupId>software.amazon.awssdk</groupId>
          <artifactId>netty-nio-client</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.testcontainers</groupId>
      <artifactId>testcontainers-localstack</artifactId>
      <version>2.0.5</version>
    </dependency>
    <dependency>
      <groupId>software.amazon.event.ruler</groupId>
      <artifactId>event-ruler</artifactId>
    </dependency>
  </dependencies>
</project>
