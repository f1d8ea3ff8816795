<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hanbeon</groupId>
    <artifactId>hanbeon-local</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hanbeon-web</artifactId>
  <description>The loopback web server, and what the console and the sample shop share: languages, templates, safe headers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-platform</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-terminal</artifactId>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
    </dependency>
    <dependency>
      <groupId>gg.jte</groupId>
      <artifactId>jte-runtime</artifactId>
      <version>${jte.version}</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
