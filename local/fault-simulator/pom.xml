<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hanbeon</groupId>
    <artifactId>hanbeon-local</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hanbeon-fault-simulator</artifactId>
  <description>Plays seeded orders under faults on the real handlers, and judges the promises.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-stack</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
