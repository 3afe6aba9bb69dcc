package dicegrade.harness;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;

/** Every way of telling the time, by the game's clock. */
public final class Clocks {
    private Clocks() {}

    public static long currentTimeMillis() {
        return Game.current.time.read();
    }

    public static long nanoTime() {
        long millis = currentTimeMillis();
        return millis * 1_000_000 + millis * 7_919 % 1_000_000;
    }

    public static Clock system(ZoneId zone) {
        InstantSource source = () -> Instant.ofEpochMilli(currentTimeMillis());
        return source.withZone(zone);
    }

    public static InstantSource system() {
        return systemUTC();
    }

    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    public static Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    public static Clock tickMillis(ZoneId zone) {
        return system(zone);
    }

    public static Clock tickSeconds(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofSeconds(1));
    }

    public static Clock tickMinutes(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofMinutes(1));
    }

    public static Instant nowInstant() {
        return Instant.now(systemDefaultZone());
    }

    public static LocalDate nowLocalDate() {
        return LocalDate.now(systemDefaultZone());
    }

    public static LocalDate nowLocalDate(ZoneId zone) {
        return LocalDate.now(system(zone));
    }

    public static LocalTime nowLocalTime() {
        return LocalTime.now(systemDefaultZone());
    }

    public static LocalTime nowLocalTime(ZoneId zone) {
        return LocalTime.now(system(zone));
    }

    public static LocalDateTime nowLocalDateTime() {
        return LocalDateTime.now(systemDefaultZone());
    }

    public static LocalDateTime nowLocalDateTime(ZoneId zone) {
        return LocalDateTime.now(system(zone));
    }

    public static ZonedDateTime nowZonedDateTime() {
        return ZonedDateTime.now(systemDefaultZone());
    }

    public static ZonedDateTime nowZonedDateTime(ZoneId zone) {
        return ZonedDateTime.now(system(zone));
    }

    public static OffsetDateTime nowOffsetDateTime() {
        return OffsetDateTime.now(systemDefaultZone());
    }

    public static OffsetDateTime nowOffsetDateTime(ZoneId zone) {
        return OffsetDateTime.now(system(zone));
    }

    public static OffsetTime nowOffsetTime() {
        return OffsetTime.now(systemDefaultZone());
    }

    public static OffsetTime nowOffsetTime(ZoneId zone) {
        return OffsetTime.now(system(zone));
    }

    public static Year nowYear() {
        return Year.now(systemDefaultZone());
    }

    public static Year nowYear(ZoneId zone) {
        return Year.now(system(zone));
    }

    public static YearMonth nowYearMonth() {
        return YearMonth.now(systemDefaultZone());
    }

    public static YearMonth nowYearMonth(ZoneId zone) {
        return YearMonth.now(system(zone));
    }

    public static MonthDay nowMonthDay() {
        return MonthDay.now(systemDefaultZone());
    }

    public static MonthDay nowMonthDay(ZoneId zone) {
        return MonthDay.now(system(zone));
    }

    public static Calendar getInstance() {
        return setToNow(Calendar.getInstance());
    }

    public static Calendar getInstance(TimeZone zone) {
        return setToNow(Calendar.getInstance(zone));
    }

    public static Calendar getInstance(Locale locale) {
        return setToNow(Calendar.getInstance(locale));
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        return setToNow(Calendar.getInstance(zone, locale));
    }

    private static Calendar setToNow(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    @SuppressWarnings({"deprecation", "serial"})
    public static class Date extends java.util.Date {
        public Date() {
            super(currentTimeMillis());
        }

        public Date(long millis) {
            super(millis);
        }

        public Date(String text) {
            super(text);
        }

        public Date(int year, int month, int day) {
            super(year, month, day);
        }

        public Date(int year, int month, int day, int hour, int minute) {
            super(year, month, day, hour, minute);
        }

        public Date(int year, int month, int day, int hour, int minute, int second) {
            super(year, month, day, hour, minute, second);
        }
    }

    @SuppressWarnings("serial")
    public static class GregorianCalendar extends java.util.GregorianCalendar {
        public GregorianCalendar() {
            this(TimeZone.getDefault());
        }

        public GregorianCalendar(TimeZone zone) {
            this(zone, Locale.getDefault(Locale.Category.FORMAT));
        }

        public GregorianCalendar(Locale locale) {
            this(TimeZone.getDefault(), locale);
        }

        public GregorianCalendar(TimeZone zone, Locale locale) {
            super(zone, locale);
            setToNow(this);
        }

        public GregorianCalendar(int year, int month, int day) {
            super(year, month, day);
        }

        public GregorianCalendar(int year, int month, int day, int hour, int minute) {
            super(year, month, day, hour, minute);
        }

        public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
            super(year, month, day, hour, minute, second);
        }
    }
}
