#include "core/memory/MemoryFile.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/Text.h"
#include "core/memory/WordScanner.h"

#include <QFileInfo>

namespace swordsim {
namespace {

/// Runs `read`, and gives any Error the line that the scanner has reached.
template <typename Read>
auto scanMemoryFile(const QByteArray& bytes, const std::string& file, const Read& read) {
    // The compatibility form has plain characters in the place of no-break spaces and full-width commas.
    const QByteArray text = decodeText(bytes).normalized(QString::NormalizationForm_KC).toUtf8();
    WordScanner scanner(text);
    try {
        return read(scanner);
    } catch (const Error& error) {
        throw Error({file, scanner.line()}, error.what());
    }
}

Words scanWords(const QByteArray& bytes, const std::string& file, Words (*read)(WordScanner&)) {
    return scanMemoryFile(bytes, file, [&](WordScanner& scanner) {
        Words words = read(scanner);
        if (words.size() == 0)
            throw Error(translated("the file ends before its first value"));
        return words;
    });
}

qint64 addressIn(std::string_view word, int radix) {
    Words number;
    number.append(word, radix);
    if (number.bits() > 32 || qint64(number.at(0)) > Words::mostWords)
        throw Error(translated("this is beyond the limit of %1 words", Words::mostWords));
    return qint64(number.at(0));
}

constexpr std::string_view coeRadix = "memory_initialization_radix";
constexpr std::string_view coeVector = "memory_initialization_vector";

/// A semicolon ends a statement and starts a comment, but some write the next statement behind it.
void skipCoeComment(WordScanner& scanner, bool endsStatement) {
    if (!endsStatement || !WordScanner::is(scanner.peek(), coeVector))
        scanner.skipLine();
}

Words coeWords(WordScanner& scanner) {
    enum class Place { Head, Vector, Tail } place = Place::Head;
    Words words;
    int radix = 0;
    int lastLine = 0;
    for (std::string_view word; !(word = scanner.next()).empty(); lastLine = scanner.line()) {
        if (word == ";") {
            const bool endsStatement = scanner.line() == lastLine;
            if (endsStatement && place == Place::Vector && words.size() > 0)
                place = Place::Tail;
            skipCoeComment(scanner, endsStatement);
        } else if (place == Place::Vector) {
            if (radix == 16 && word.size() > 2 && WordScanner::is(word.substr(0, 2), "0x"))
                word.remove_prefix(2);
            if (word != ",")
                words.append(word, radix);
        } else if (place == Place::Tail) {
            throw Error(translated("there is more after the ';' that ends the values; part them with commas"));
        } else if (WordScanner::is(word, coeRadix) && scanner.next() == "=") {
            const std::string_view value = scanner.next();
            if (value != "2" && value != "10" && value != "16")
                throw Error(translated("the radix must be 2, 10 or 16"));
            radix = std::stoi(std::string(value));
        } else if (radix != 0 && WordScanner::is(word, coeVector) && scanner.next() == "=") {
            place = Place::Vector;
        } else {
            throw Error(translated("expected '%1 =' here", radix == 0 ? coeRadix : coeVector));
        }
    }
    return words;
}

/// Quartus's form: settings, CONTENT BEGIN, lines such as "3 : 1F;" or "[0..7] : 0;", and END.
class QuartusMif {
public:
    explicit QuartusMif(WordScanner& scanner) : scanner_(scanner) {}

    Words read() {
        for (std::string_view key; !WordScanner::is(key = next(), "content");)
            readSetting(key);
        expect("begin");
        if (width_ < 1 || words_.size() == 0)
            throw Error(translated("WIDTH and DEPTH must come before CONTENT"));
        for (std::string_view word; !WordScanner::is(word = next(), "end");)
            readEntry(word);
        return std::move(words_);
    }

private:
    std::string_view next() {
        for (;;) {
            const std::string_view word = scanner_.next();
            if (word == "-" && scanner_.take("-"))
                scanner_.skipLine();
            else if (word.empty() || (word == "%" && !scanner_.skipPast("%")))
                throw Error(translated("the file ends before END"));
            else if (word != "%")
                return word;
        }
    }

    void expect(std::string_view word) {
        if (!WordScanner::is(next(), word))
            throw Error(translated("expected '%1' here", word));
    }

    static int radixNamed(std::string_view name) {
        for (const auto& [known, radix] : {std::pair{"bin", 2}, {"oct", 8}, {"dec", 10}, {"uns", 10}, {"hex", 16}})
            if (WordScanner::is(name, known))
                return radix;
        throw Error(translated("the radix must be BIN, OCT, DEC, UNS or HEX"));
    }

    void readSetting(std::string_view key) {
        expect("=");
        const std::string_view value = next();
        if (WordScanner::is(key, "width"))
            width_ = addressIn(value, 10);
        else if (WordScanner::is(key, "depth"))
            words_.resize(addressIn(value, 10));
        else if (WordScanner::is(key, "address_radix"))
            addressRadix_ = radixNamed(value);
        else if (WordScanner::is(key, "data_radix"))
            dataRadix_ = radixNamed(value);
        else
            throw Error(translated("expected WIDTH, DEPTH, ADDRESS_RADIX, DATA_RADIX or CONTENT here"));
        expect(";");
    }

    void readEntry(std::string_view word) {
        const bool isRange = word == "[";
        const qint64 first = addressIn(isRange ? next() : word, addressRadix_);
        qint64 last = first;
        if (isRange) {
            expect(".");
            expect(".");
            last = addressIn(next(), addressRadix_);
            expect("]");
        }
        expect(":");
        qint64 address = first;
        for (word = next(); word != ";" || address == first; word = next()) {
            if (std::max(address, last) >= words_.size())
                throw Error(translated("the address is beyond DEPTH"));
            if (word == "-" && dataRadix_ == 10 && width_ <= 64)
                setNegative(address++, next());
            else
                words_.set(address++, word, dataRadix_);
        }
        // Each range costs its length, so a few lines could otherwise take for ever.
        if ((filled_ += std::max<qint64>(last - first, 0)) > 4 * Words::mostWords)
            throw Error(translated("the ranges overlap too often"));
        for (qint64 from = first; address <= last; ++from, ++address)
            words_.copy(from, address);
    }

    void setNegative(qint64 address, std::string_view digits) {
        Words size;
        size.append(digits, 10);
        words_.set(address, std::to_string(-size.at(0) & ~std::uint64_t{0} >> (64 - width_)), 10);
    }

    WordScanner& scanner_;
    Words words_;
    qint64 width_ = 0;
    qint64 filled_ = 0;
    int addressRadix_ = 16;
    int dataRadix_ = 16;
};

Words mifWords(WordScanner& scanner) {
    if (const std::string_view first = scanner.peek(); !first.empty() && first[0] != '0' && first[0] != '1')
        return QuartusMif(scanner).read();
    Words words;
    std::size_t width = 0;
    for (std::string_view word; !(word = scanner.next()).empty(); width = word.size()) {
        words.append(word, 2);
        if (width != 0 && word.size() != width)
            throw Error(translated("this word is not as long as those before it"));
    }
    return words;
}

std::string readmemDigits(std::string_view word) {
    std::string digits(word);
    std::erase(digits, '_');
    const auto isUnknown = [](char digit) { return std::string_view("xXzZ").find(digit) != std::string_view::npos; };
    std::ranges::replace_if(digits, isUnknown, '0');
    if (digits.empty() || digits.find_first_not_of("0123456789abcdefABCDEF") != digits.npos)
        throw Error(translated("a file for $readmem may have only digits, blanks, comments and @addresses"));
    return digits;
}

void takeReadmemItems(WordScanner& scanner, const std::function<void(const ReadmemItem&)>& take) {
    for (std::string_view word; !(word = scanner.next()).empty();) {
        if (word == "/" && scanner.take("/")) {
            scanner.skipLine();
        } else if (word == "/" && scanner.take("*")) {
            if (!scanner.skipPast("*/"))
                throw Error(translated("this comment has no end"));
        } else {
            const bool isAddress = word == "@";
            take({isAddress, readmemDigits(isAddress ? scanner.next() : word), scanner.line()});
        }
    }
}

Words memWords(WordScanner& scanner) {
    Words words;
    qint64 address = 0;
    takeReadmemItems(scanner, [&](const ReadmemItem& item) {
        if (item.isAddress)
            address = addressIn(item.digits, 16);
        else
            words.set(address++, item.digits, 16);
    });
    return words;
}

} // namespace

void scanReadmem(const QByteArray& bytes, const std::string& file,
                 const std::function<void(const ReadmemItem&)>& take) {
    scanMemoryFile(bytes, file, [&](WordScanner& scanner) { takeReadmemItems(scanner, take); });
}

Words parseCoe(const QByteArray& text, const std::string& file) {
    return scanWords(text, file, coeWords);
}

Words parseMif(const QByteArray& text, const std::string& file) {
    return scanWords(text, file, mifWords);
}

Words parseMem(const QByteArray& text, const std::string& file) {
    return scanWords(text, file, memWords);
}

bool isMemoryFile(const QString& path) {
    return hasSuffix(path, {"coe", "mif", "mem", "hex"});
}

Words parseMemoryFile(const QByteArray& bytes, const QString& path) {
    if (hasSuffix(path, {"coe"}))
        return parseCoe(bytes, path.toStdString());
    if (hasSuffix(path, {"mif"}))
        return parseMif(bytes, path.toStdString());
    return parseMem(bytes, path.toStdString());
}

Words readWords(const QString& path) {
    return parseMemoryFile(readFile(path), path);
}

} // namespace swordsim
