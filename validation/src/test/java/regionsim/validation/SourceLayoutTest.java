package regionsim.validation;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import regionsim.Simulation;

/** This module is built last, so in a whole build every other module's classes are there. */
class SourceLayoutTest {
  @Test
  void noPackageDependsOnItselfThroughOthers() throws IOException {
    // Reading HBase and the JDK as well would take most of the time.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    JavaClasses classes = new ClassFileImporter().importPaths(inEachModule("target/classes"));

    assertThat(classes.contain(Simulation.class)).isTrue();
    slices().matching("(**)").should().beFreeOfCycles().check(classes);
  }

  @Test
  void noTwoClassesShareANameAndNoPackageHasOverThirtyFiles() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (Path module : inEachModule("src/main/java")) {
      try (Stream<Path> files = Files.walk(module)) {
        files.filter(Files::isRegularFile).forEach(sources::add);
      }
    }

    assertThat(sources)
        .map(file -> file.getFileName().toString())
        .filteredOn(name -> !name.equals("package-info.java"))
        .isNotEmpty()
        .doesNotHaveDuplicates();
    assertThat(
            sources.stream().collect(Collectors.groupingBy(Path::getParent, Collectors.counting())))
        .allSatisfy(
            (folder, files) -> assertThat(files).as(folder.toString()).isLessThanOrEqualTo(30));
  }

  private static List<Path> inEachModule(String folder) throws IOException {
    try (Stream<Path> modules = Files.list(Path.of(".."))) {
      return modules.map(module -> module.resolve(folder)).filter(Files::isDirectory).toList();
    }
  }
}
