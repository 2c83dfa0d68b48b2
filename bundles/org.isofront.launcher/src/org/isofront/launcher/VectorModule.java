package org.isofront.launcher;

/** The module of the Vector API, which a virtual machine does not load by default. */
final class VectorModule {
  static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  /** Does what {@code --add-modules} does, without its warning and its cost at start-up. */
  static void load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError("this Java cannot load the module " + NAME, failure);
    }
  }
}
