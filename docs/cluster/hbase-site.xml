<?xml version="1.0" encoding="UTF-8" standalone="no"?><configuration>
<property><name>hbase.hregion.memstore.flush.size</name><value>4194304</value></property>
<property><name>hbase.hregion.max.filesize</name><value>134217728</value></property>
</configuration>
