package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;

class MonthPageTest extends OfficeTest {
    @Test
    void aMonthShowsItsChartItsVatAndWhyItIsProvisionalInBothLanguagesAndGivesItsWorkbook() throws IOException {
        stack.advance(Duration.ofMinutes(1));
        office.paidOrder(1);
        stack.clock().advance(Duration.ofDays(1));
        stack.advance(Duration.ofMinutes(2));

        Visitor.Seen page = visitor.open("/console/month");
        assertThat(page.text()).contains("Provisional", "not over", "₩10,909", "₩1,091", "2027-03-06 ₩11,604");
        assertThat(page.html.select("rect.charged").eachAttr("height"))
                .hasSize(31)
                .filteredOn(height -> !height.equals("0"))
                .hasSize(1);
        assertThat(visitor.open("/console/month?month=2027-03&lang=ko").text()).contains("잠정", "끝나지 않은 날", "공급가액");
        assertThat(visitor.attempt("/console/month?month=March").status).isEqualTo(400);

        Visitor.Seen ready = finished(page.send());
        assertThat(ready.text()).contains("Entries: 1. Net sales: ₩12,000", "Save month-2027-03-provisional.xlsx");
        try (ReadableWorkbook book =
                new ReadableWorkbook(new ByteArrayInputStream(visitor.download(ready.url + "/sheet")))) {
            assertThat(book.getFirstSheet().read())
                    .extracting(row -> row.getCellText(3))
                    .containsExactly("sales", "12000");
        }
        assertThat(page.send("month", "March").status).isEqualTo(400);
    }
}
