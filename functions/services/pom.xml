<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hanbeon</groupId>
    <artifactId>hanbeon</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hanbeon-services</artifactId>
  <description>The one list of the services, for whatever deploys or runs them all.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-order</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-inventory</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-payment</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-notification</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-ops</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-wallet</artifactId>
    </dependency>
  </dependencies>
</project>
