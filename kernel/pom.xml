<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.caravan</groupId>
    <artifactId>caravan</artifactId>
    <version>1.2.0</version>
  </parent>
  <artifactId>caravan-kernel</artifactId>
  <name>Caravan kernel</name>

  <properties>
    <test.timeout>2 m</test.timeout>
  </properties>

  <build>
    <plugins>
      <!-- RoboVM and older Android tools know no invokedynamic for strings. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <!-- Only the vector loop and its probe may call what Android 5 lacks. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.28</version>
        <configuration>
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-21</artifactId>
            <version>0.10.0</version>
          </signature>
          <annotations>
            <annotation>dev.caravan.internal.loops.DesktopOnly</annotation>
          </annotations>
        </configuration>
        <executions>
          <execution>
            <phase>process-test-classes</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- Every test runs on the vector loop. Those that depend on the loop run again on the plain one, and those that
           depend on the width of a vector with narrow ones. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <argLine>-XX:+UseSerialGC --add-modules=jdk.incubator.vector -Dexpected.loop=vector</argLine>
            </configuration>
          </execution>
          <execution>
            <id>plain</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>-XX:+UseSerialGC -Dexpected.loop=plain</argLine>
              <groups>loops</groups>
              <reportNameSuffix>plain</reportNameSuffix>
            </configuration>
          </execution>
          <execution>
            <id>narrow</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>-XX:+UseSerialGC --add-modules=jdk.incubator.vector -XX:MaxVectorSize=16 "-Dexpected.loop=vector loop, 4 lanes"</argLine>
              <groups>widths</groups>
              <reportNameSuffix>narrow</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.11.3</version>
        <configuration>
          <doclint>all,-missing</doclint>
          <notimestamp>true</notimestamp>
          <quiet>true</quiet>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
