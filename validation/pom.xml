<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>regionsim</groupId>
    <artifactId>regionsim-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>validation</artifactId>
  <description>Tests against HBase's own classes and recordings of a real cluster.</description>

  <dependencies>
    <!-- First, so that its whole Hadoop wins over the trimmed one of scenarios. -->
    <dependency>
      <groupId>org.apache.hbase</groupId>
      <artifactId>hbase-server</artifactId>
      <version>${hbase.version}</version>
    </dependency>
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
      <groupId>ch.qos.reload4j</groupId>
      <artifactId>reload4j</artifactId>
      <version>1.2.22</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <!-- Hadoop's own Zstandard needs its native library, and its LZ4 this one. -->
    <dependency>
      <groupId>org.apache.hbase</groupId>
      <artifactId>hbase-compression-zstd</artifactId>
      <version>${hbase.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lz4</groupId>
      <artifactId>lz4-java</artifactId>
      <version>1.8.0</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>${archunit.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
