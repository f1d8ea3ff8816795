<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hanbeon</groupId>
    <artifactId>hanbeon-deployable</artifactId>
    <version>0.1.0</version>
    <relativePath>../deployable/pom.xml</relativePath>
  </parent>

  <artifactId>hanbeon-order</artifactId>
  <description>Orders, the price list and coupons.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-platform</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.standardwebhooks</groupId>
      <artifactId>standardwebhooks</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
