#include "core/xilinx/Constraints.h"

#include "core/files/Text.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// How a kind of file says what. A port's pattern captures its name and its index.
struct Dialect {
    QRegularExpression comment;
    QRegularExpression package;
    QRegularExpression port;
    QRegularExpression portList;
    const char* example;
};

QRegularExpression inAnyCase(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool isUcfFile(const QString& path) {
    return path.endsWith(".ucf", Qt::CaseInsensitive);
}

const Dialect& dialectOf(bool isUcf) {
    static const Dialect xdc{inAnyCase("#.*"),
                             inAnyCase(R"(^\s*set_property\b(?!.*get_cells).*\b(?:PACKAGE_PIN|LOC)[\s{"]+(\w+))"),
                             inAnyCase(R"(\[\s*get_ports[\s{"]+([\w$]+)\s*(?:\\?\[\s*(\d{1,6})\s*\\?\])?[\s}"]*\])"),
                             inAnyCase(R"(\[\s*get_ports\b([^$-]*)\])"), "[get_ports {name[0]}]"};
    static const Dialect ucf{inAnyCase("(#|//).*"), inAnyCase(R"(^\s*NET\b.*\bLOC\s*=[\s"]*(\w+))"),
                             inAnyCase(R"(^\s*NET[\s"]+([\w$]+)\s*(?:[\[<(]\s*(\d{1,6})\s*[\]>)]|(?=[\s"])))"),
                             inAnyCase(R"(^\s*NET[\s"]+([^\s"]+))"), "NET \"name[0]\""};
    return isUcf ? ucf : xdc;
}

class ConstraintReader {
public:
    explicit ConstraintReader(const QString& path)
        : isUcf_(isUcfFile(path)), dialect_(dialectOf(isUcf_)), line_{path.toStdString()} {}

    std::vector<Placement> read(const QByteArray& contents) {
        static const QRegularExpression lineEnd("\r\n|\r|\n");
        for (const QString& line : decodeText(contents).split(lineEnd)) {
            ++line_.line;
            readLine(line.left(longestStatement));
        }
        endStatement();
        return std::move(found_);
    }

private:
    static constexpr qsizetype longestStatement = 4000;

    /// A statement ends at a semicolon. In an .xdc it also ends with its line, unless that ends with a backslash.
    void readLine(const QString& line) {
        static const QRegularExpression ucfKeyword = inAnyCase(R"(^(NET|INST|PIN|TIMESPEC|TIMEGRP|CONFIG)\b)");
        const qsizetype comment = line.indexOf(dialect_.comment);
        QString text = inAscii(line.left(comment)).trimmed();
        if (isUcf_ && text.contains(ucfKeyword)) {
            warnIfItPlaces("has no semicolon at its end, so ISE refuses the file");
            endStatement();
        }
        const bool continues = !isUcf_ && text.endsWith('\\');
        text.chop(continues ? 1 : 0);
        const QStringList pieces = text.split(';');
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            if (index > 0)
                endStatement();
            if (statement_.isEmpty())
                start_ = line_;
            statement_ = (statement_ + ' ' + pieces[index]).trimmed().left(longestStatement);
        }
        if (isUcf_ || continues)
            return;
        if (comment >= 0)
            warnIfItPlaces("has a comment right after its command, so Vivado drops it. Write ;# in the place of #");
        endStatement();
    }

    /// Text that is pasted from a web page or typed with a Chinese input method has look-alikes of ASCII characters.
    QString inAscii(const QString& text) {
        const auto* odd = std::ranges::find_if(text, [](QChar it) { return it.unicode() > 0x7F; });
        if (odd == text.end())
            return text;
        static const QRegularExpression invisible(R"([\p{Z}\p{Cf}\x{FFFD}])");
        const QString plain = QString(text).replace(invisible, " ").normalized(QString::NormalizationForm_KC);
        if (plain == text)
            return text;
        QString what = QString(*odd).contains(invisible) ? "an invisible character" : "a full-width character";
        if (*odd == QChar::Nbsp)
            what = "a no-break space";
        if (*odd != QChar::ReplacementCharacter)
            what += QString::asprintf(" (U+%04X)", odd->unicode());
        if (!plain.trimmed().isEmpty())
            add(Placement::Kind::Warning, line_,
                "this line has " + what + ", which " + (isUcf_ ? "ISE" : "Vivado") +
                    " cannot read. It is read here as it looks; type the line again in plain ASCII");
        return plain;
    }

    void endStatement() {
        static const QRegularExpression namesPin =
            inAnyCase(R"(\bPACKAGE_PIN\b.*get_port|^set_property\s+PACK.*get_port)");
        readSettings();
        const QRegularExpressionMatch package = dialect_.package.match(statement_);
        const QRegularExpressionMatch port = dialect_.port.match(statement_);
        if (package.hasMatch() && port.hasMatch()) {
            const std::optional index =
                port.capturedLength(2) > 0 ? std::optional(port.captured(2).toInt()) : std::nullopt;
            found_.push_back(
                {port.captured(1).toStdString(), index, package.captured(1).toUpper().toStdString(), start_});
            if (statement_.contains("get_ports{"))
                warnIfItPlaces("has no space after get_ports, so Vivado drops it");
        } else if (package.hasMatch()) {
            add(Placement::Kind::Unreadable, start_,
                QString("cannot tell which port this is; write it as ") + dialect_.example);
        } else if (statement_.contains(namesPin)) {
            add(Placement::Kind::Warning, start_,
                "this line places no port, because it is misspelled. Write it as: set_property PACKAGE_PIN W5 "
                "[get_ports {name[0]}]");
        }
        statement_.clear();
    }

    void readSettings() {
        static const QRegularExpression standard = inAnyCase(R"(\bIOSTANDARD[\s={"]+(\w+))");
        static const QRegularExpression differential = inAnyCase("^(LVDS|DIFF_)");
        static const QRegularExpression waiver("^set_property.*get_drc_checks.*NSTD-1");
        static const QRegularExpression pullUp = inAnyCase(R"(\bPULLUP\b(?![\s={"]+(false|no|0)\b))");
        const QStringList ports = portsNamed();
        const QRegularExpressionMatch named = standard.match(statement_);
        // Ports that are chosen by a filter or a variable get the benefit of the doubt.
        if (ports.isEmpty() && (named.hasMatch() || statement_.contains(waiver)))
            add(Placement::Kind::Standard, start_, "*");
        for (const QString& port : ports) {
            if (named.hasMatch())
                add(named.captured(1).contains(differential) ? Placement::Kind::DifferentialStandard
                                                             : Placement::Kind::Standard,
                    start_, port);
            if (statement_.contains(pullUp))
                add(Placement::Kind::PullUp, start_, port);
        }
    }

    /// With their wildcards, and with square brackets round an index.
    QStringList portsNamed() const {
        static const QRegularExpression quoting(R"([{}"])");
        static const QRegularExpression index(R"(\s*\\?[\[<(]\s*([\d*?]+)\s*\\?[\]>)])");
        QString list = dialect_.portList.match(statement_).captured(1);
        return list.replace(quoting, " ").replace(index, "[\\1]").simplified().split(' ', Qt::SkipEmptyParts);
    }

    void warnIfItPlaces(const QString& fault) {
        if (statement_.contains(dialect_.package))
            add(Placement::Kind::Warning, start_, "this line " + fault);
    }

    void add(Placement::Kind kind, const Location& where, const QString& text) {
        found_.push_back({.where = where, .kind = kind, .text = text.toStdString()});
    }

    bool isUcf_;
    const Dialect& dialect_;
    Location line_;
    Location start_; ///< Of the statement.
    QString statement_;
    std::vector<Placement> found_;
};

/// `*` stands for any text and `?` for one character. Qt's wildcards would take the brackets of an index for a set.
bool matchesWildcards(std::string_view pattern, std::string_view name) {
    std::size_t afterStar = std::string_view::npos;
    std::size_t starCovers = 0;
    std::size_t next = 0;
    for (std::size_t at = 0; at < name.size();) {
        if (next < pattern.size() && pattern[next] == '*') {
            afterStar = ++next;
            starCovers = at;
        } else if (next < pattern.size() &&
                   (pattern[next] == '?' || QChar::toLower(pattern[next]) == QChar::toLower(name[at]))) {
            ++next;
            ++at;
        } else if (afterStar != std::string_view::npos) {
            next = afterStar;
            at = ++starCovers;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', next) == std::string_view::npos;
}

} // namespace

bool Placement::isForIse() const {
    return isUcfFile(QString::fromStdString(where.file));
}

bool Placement::matches(const std::string& portBit) const {
    const std::size_t bracket = portBit.find('[');
    // A port of one bit may have been declared as a vector.
    const std::string other = bracket == std::string::npos ? portBit + "[0]" : portBit.substr(0, bracket);
    return matchesWildcards(text, portBit) || matchesWildcards(text, other);
}

std::vector<Placement> parseConstraints(const QByteArray& contents, const QString& path) {
    return ConstraintReader(path).read(contents);
}

} // namespace swordsim
