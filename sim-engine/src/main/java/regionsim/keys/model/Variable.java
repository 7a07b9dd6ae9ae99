package regionsim.keys.model;

/** What a name in a template stands for: a value drawn at random, or one that rises. */
public sealed interface Variable permits Domain, RisingVariable {}
