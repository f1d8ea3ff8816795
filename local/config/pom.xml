<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hanbeon</groupId>
    <artifactId>hanbeon-local</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hanbeon-config</artifactId>
  <description>Reads hanbeon.yaml, for the deployment commands and for the CDK app.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-services</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.5</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../..</directory>
        <includes>
          <include>hanbeon.example.yaml</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- For @RecordBuilder. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <proc combine.self="override"/>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
