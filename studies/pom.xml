<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>regionsim</groupId>
    <artifactId>regionsim-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>studies</artifactId>
  <description>Questions over runs: findings, objectives, comparisons, sweeps and plans.</description>

  <dependencies>
    <dependency>
      <groupId>regionsim</groupId>
      <artifactId>sim-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
