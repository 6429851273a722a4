package yall.europarl;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;
import yall.corpus.TextInput;
import yall.step.InputException;

/** A translation memory: units, each with a segment for each of its languages. */
record Tmx(String name, Path file, Language pivot) implements Bitext {
  private static final int MAX_UNIT_CHARS = 1 << 20;
  private static final int MAX_DEPTH = 100;

  /** Elements that hold the original document's markup, or remarks, and no text. */
  private static final Set<String> NOT_TEXT =
      Set.of("bpt", "ept", "it", "ph", "ut", "note", "prop");

  @Override
  public String describe() {
    return file.toString();
  }

  @Override
  public void read(Reading reading) throws IOException {
    // Without a DTD no entity can be declared, so none is expanded or loaded.
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
    try (Reader reader = TextInput.reader(file, reading.charset())) {
      readUnits(factory.createXMLStreamReader(reader), reading);
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
      String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
      throw new InputException(
          "%s:%d: %s Give whole, well-formed TMX with no entities of its own."
              .formatted(file, line, cause),
          e);
    }
  }

  private void readUnits(XMLStreamReader xml, Reading reading)
      throws XMLStreamException, IOException {
    Set<String> languages = new TreeSet<>();
    int lastLine = 0;
    int onLine = 0;
    while (xml.hasNext()) {
      if (xml.next() == START_ELEMENT && xml.getLocalName().equals("tu")) {
        int line = xml.getLocation().getLineNumber();
        // Ids must differ even where a file is written without line breaks.
        onLine = line == lastLine ? onLine + 1 : 1;
        lastLine = line;
        String source = name + ":" + line + (onLine == 1 ? "" : "." + onLine);
        Map<String, StringBuilder> unit = unit(xml, line);
        languages.addAll(unit.keySet());
        String english = segment(unit, Language.ENGLISH);
        String foreign = segment(unit, pivot);
        if (english.indexOf('\uFFFD') >= 0 || foreign.indexOf('\uFFFD') >= 0) {
          reading.garbled(file, line);
        } else {
          reading.add(new Pair(source, english, foreign), true);
        }
      }
    }
    if (!languages.isEmpty()
        && (languages.stream().noneMatch(Language.ENGLISH::isCalled)
            || languages.stream().noneMatch(pivot::isCalled))) {
      throw new InputException(
          "%s has the languages %s; it needs 'en' and the one that --language names, now '%s'."
              .formatted(file, languages, pivot.code()));
    }
  }

  /** Reads to the end of a unit, and returns its text in each language. */
  private Map<String, StringBuilder> unit(XMLStreamReader xml, int line) throws XMLStreamException {
    Map<String, StringBuilder> segments = new LinkedHashMap<>();
    StringBuilder segment = new StringBuilder();
    int size = 0;
    int hidden = 0;
    while (xml.next() != END_ELEMENT || !xml.getLocalName().equals("tu")) {
      if (xml.isStartElement() && xml.getLocalName().equals("tuv")) {
        segment = new StringBuilder();
        // TMX 1.4 has xml:lang, and earlier versions lang.
        String language = Objects.requireNonNullElse(xml.getAttributeValue(null, "lang"), "");
        segments.putIfAbsent(language, segment);
      } else if (xml.hasName() && NOT_TEXT.contains(xml.getLocalName())) {
        hidden += xml.isStartElement() ? 1 : -1;
      } else if (xml.isCharacters() && hidden == 0) {
        size += xml.getTextLength();
        if (size > MAX_UNIT_CHARS) {
          throw new InputException(
              file + ":" + line + ": the unit is over 1 MiB long; divide it into sentences.");
        }
        segment.append(xml.getText());
      }
    }
    return segments;
  }

  private static String segment(Map<String, StringBuilder> unit, Language language) {
    return unit.entrySet().stream()
        .filter(entry -> language.isCalled(entry.getKey()))
        .map(entry -> StringUtils.normalizeSpace(entry.getValue().toString()))
        .findFirst()
        .orElse("");
  }
}
