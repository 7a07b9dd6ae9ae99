<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>regionsim</groupId>
    <artifactId>regionsim-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cli</artifactId>
  <description>The regionsim command.</description>

  <dependencies>
    <dependency>
      <groupId>regionsim</groupId>
      <artifactId>scenarios</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>regionsim</groupId>
      <artifactId>reports</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
  </dependencies>
</project>
