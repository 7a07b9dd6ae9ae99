package regionsim;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import regionsim.clock.Clock;
import regionsim.clock.RandomStreams;
import regionsim.env.Environment;
import regionsim.fs.DiskSpace;
import regionsim.region.RegionServerServices;
import regionsim.regionserver.RegionServer;
import regionsim.scenario.Scenario;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
  private static final List<String> FOUNDATIONS =
      List.of(
          "numeric",
          "clock",
          "spelling",
          "keys",
          "settings",
          "scenario",
          "result",
          "sizes",
          "policy",
          "reads",
          "observe",
          "workload",
          "env",
          "client");
  private static final List<String> SERVER =
      List.of("fs", "wal", "ipc", "store", "region", "regionserver");
  private static final List<String> CLUSTER =
      List.of("existing", "master", "admin", "readpath", "metrics", "run");
  private static final JavaClasses ENGINE = engine();

  private static JavaClasses engine() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    return new ClassFileImporter()
        .withImportOption(new ImportOption.DoNotIncludeTests())
        .importPackages("regionsim");
  }

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() {
    List<String> order = Stream.of(FOUNDATIONS, SERVER, CLUSTER).flatMap(List::stream).toList();
    assertThat(ENGINE.getPackage("regionsim").getSubpackages())
        .map(each -> each.getRelativeName())
        .containsExactlyInAnyOrderElementsOf(order);
    for (int i = 0; i < order.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(order.subList(i, i + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(order.subList(i + 1, order.size())))
          .check(ENGINE);
    }
  }

  @Test
  void thePartsOfAServerReachNeitherTheWholeServerNorTheClustersSpace() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(SERVER))
        .and()
        .haveNameNotMatching(".*\\.(RegionServer|DiskSpace)(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(RegionServer.class, DiskSpace.class)
        .check(ENGINE);
  }

  @Test
  void aServerHoldsNoOtherServer() {
    assertThat(
            Stream.of(RegionServer.class, RegionServer.Outside.class)
                .flatMap(type -> ENGINE.get(type).getFields().stream())
                .flatMap(field -> field.getAllInvolvedRawTypes().stream()))
        .isNotEmpty()
        .noneMatch(type -> type.isAssignableTo(RegionServerServices.class));
  }

  @Test
  void theEnvironmentLeadsToNoStateOfTheCluster() {
    assertThat(List.of(Environment.class.getRecordComponents()))
        .<Class<?>>map(part -> part.getType())
        .containsExactly(Scenario.class, Clock.class, RandomStreams.class, double.class);
  }

  @Test
  void onlyItsOwnClassWritesAField() {
    DescribedPredicate<JavaClass> visible =
        DescribedPredicate.describe(
            "not private", type -> !type.getModifiers().contains(JavaModifier.PRIVATE));
    fields()
        .that()
        .areNotFinal()
        .and()
        .areDeclaredInClassesThat(visible)
        .and()
        .areDeclaredInClassesThat()
        .resideInAnyPackage(
            packages(
                Stream.of(List.of("workload", "env", "client"), SERVER, CLUSTER)
                    .flatMap(List::stream)
                    .toList()))
        .should()
        .bePrivate()
        .check(ENGINE);
  }

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "regionsim." + name + "..").toArray(String[]::new);
  }
}
