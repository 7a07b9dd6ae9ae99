<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>regionsim</groupId>
    <artifactId>regionsim-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>imports</artifactId>
  <description>Reads a real cluster's files: site files, shell scripts and output, YCSB workloads and logs.</description>

  <dependencies>
    <dependency>
      <groupId>regionsim</groupId>
      <artifactId>scenarios</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>1.7.36</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
