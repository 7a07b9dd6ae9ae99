package regionsim.imports.ruby;

/** Ruby's {@code :name}, which is also the key in {@code name: value}. It equals no string. */
public record Symbol(String name) {}
