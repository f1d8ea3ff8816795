<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hanbeon</groupId>
    <artifactId>hanbeon-local</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hanbeon-benchmark</artifactId>
  <description>Measures cost, simulated times and cold starts.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-client</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-config</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hanbeon</groupId>
      <artifactId>hanbeon-fault-simulator</artifactId>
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
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
    </dependency>
    <!-- The benchmark starts a Lambda jar under it. -->
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-runtime-interface-client</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- After package, and only in a build that shades, so that the test meets no stale jar. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>shaded-jar</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <skip>${lambda.skip}</skip>
              <includes>
                <include>**/*IT.java</include>
              </includes>
              <systemPropertyVariables>
                <hanbeon.paymentJar>${maven.multiModuleProjectDirectory}/functions/payment/target/hanbeon-payment-${project.version}-lambda.jar</hanbeon.paymentJar>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
