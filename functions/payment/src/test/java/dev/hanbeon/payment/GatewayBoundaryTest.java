package dev.hanbeon.payment;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.hanbeon.platform.ports.Transport;
import org.junit.jupiter.api.Test;

/** Toss's vocabulary stops at one package. */
class GatewayBoundaryTest {
    private static final String TOSS = "dev.hanbeon.payment.toss";
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.hanbeon.payment");

    @Test
    void onlyTheDeclarationKnowsWhichGatewayIsUsed() {
        noClasses()
                .that()
                .resideOutsideOfPackage(TOSS)
                .and()
                .doNotBelongToAnyOf(PaymentService.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(TOSS)
                .check(CODE);
    }

    @Test
    void noOtherPackageCallsOutOrReadsRawJson() {
        noClasses()
                .that()
                .resideOutsideOfPackage(TOSS)
                .should()
                .dependOnClassesThat(JavaClass.Predicates.belongToAnyOf(Transport.class))
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("com.fasterxml.jackson..")
                .check(CODE);
    }

    @Test
    void theGatewayKnowsNothingOfTheLedgers() {
        String port = "dev.hanbeon.payment.gateway";
        classes()
                .that()
                .resideInAnyPackage(TOSS, port)
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(TOSS, port)
                        .or(JavaClass.Predicates.resideOutsideOfPackage("dev.hanbeon.payment..")))
                .check(CODE);
    }
}
