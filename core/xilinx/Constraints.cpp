#include "core/xilinx/Constraints.h"

#include "core/base/Translated.h"
#include "core/files/Text.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// How a kind of file says what. A port's pattern captures its name and its index.
struct Dialect {
    QRegularExpression comment;
    QRegularExpression command; ///< How a statement starts.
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
                             inAnyCase(R"(^(set|create)_\w+\s)"),
                             inAnyCase(R"(^\s*set_property\b(?!.*get_cells).*\b(?:PACKAGE_PIN|LOC)[\s{"]+(\w+))"),
                             inAnyCase(R"(\[\s*get_ports?[\s{"]+([\w$]+)\s*(?:\\?\[\s*(\d{1,6})\s*\\?\])?[\s}"]*\])"),
                             inAnyCase(R"(\[\s*get_ports?\b([^$-]*)\])"),
                             "[get_ports {name[0]}]"};
    static const Dialect ucf{inAnyCase("(#|//).*"),
                             inAnyCase(R"(^(NET|INST|PIN|TIMESPEC|TIMEGRP|CONFIG)\b)"),
                             inAnyCase(R"(^\s*NET\b.*\bLOC\s*=[\s"]*(\w+))"),
                             inAnyCase(R"(^\s*NET[\s"]+([\w$]+)\s*(?:[\[<(]\s*(\d{1,6})\s*[\]>)]|(?=[\s"])))"),
                             inAnyCase(R"(^\s*NET[\s"]+([^\s"]+))"),
                             "NET \"name[0]\""};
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

    /// A statement ends at a semicolon. In an .xdc it also ends with its line, unless that ends with a backslash or
    /// leaves a bracket open.
    void readLine(const QString& line) {
        const QString code = isUcf_ ? withoutBlockComments(line) : line;
        const qsizetype comment = code.indexOf(dialect_.comment);
        QString text = inAscii(code.left(comment)).trimmed();
        if (text.contains(dialect_.command)) {
            if (isUcf_)
                warnIfItPlaces(translated("this line has no semicolon at its end, so ISE refuses the file. Add one"));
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
        if (isUcf_ || continues || openBrackets() > 0)
            return;
        if (comment >= 0)
            warnIfItPlaces(translated(
                "this line has a comment right after its command, so Vivado drops it. Write ;# in the place of #"));
        endStatement();
    }

    QString withoutBlockComments(QString line) {
        for (qsizetype start = 0;;) {
            if (!isInBlockComment_) {
                start = line.left(line.indexOf(dialect_.comment)).indexOf(blockCommentStart());
                if (start < 0)
                    return line;
            }
            const qsizetype end = line.indexOf("*/", start);
            isInBlockComment_ = end < 0;
            if (isInBlockComment_)
                return line.left(start);
            line.replace(start, end + 2 - start, " ");
        }
    }

    /// Inside a name, "/*" is a wildcard after the separator of the hierarchy.
    static const QRegularExpression& blockCommentStart() {
        static const QRegularExpression start(R"((?<![^\s;])/\*)");
        return start;
    }

    qsizetype openBrackets() const {
        return statement_.count('[') + statement_.count('{') - statement_.count(']') - statement_.count('}');
    }

    /// Text that is pasted from a web page or typed with a Chinese input method has look-alikes of ASCII characters.
    QString inAscii(const QString& text) {
        const auto* odd = std::ranges::find_if(text, [](QChar it) { return it.unicode() > 0x7F; });
        if (odd == text.end())
            return text;
        static const QRegularExpression invisible(R"([\p{Z}\p{Cf}\x{FFFD}])");
        QString plain = QString(text).replace(invisible, " ").normalized(QString::NormalizationForm_KC);
        if (plain == text)
            return text;
        std::string what = QString(*odd).contains(invisible) ? translated("an invisible character")
                                                             : translated("a full-width character");
        if (*odd == QChar::Nbsp)
            what = translated("a no-break space");
        if (*odd != QChar::ReplacementCharacter)
            what += QString::asprintf(" (U+%04X)", odd->unicode()).toStdString();
        if (!plain.trimmed().isEmpty())
            add(Placement::Kind::Warning, line_,
                translated("this line has %1, which %2 cannot read. It is read here as it looks; type the line again "
                           "in plain ASCII",
                           what, isUcf_ ? "ISE" : "Vivado"));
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
            if (!isUcf_)
                checkTcl();
        } else if (package.hasMatch()) {
            add(Placement::Kind::Unreadable, start_,
                translated("cannot tell which port this is; write it as %1", dialect_.example));
        } else if (statement_.contains(namesPin)) {
            add(Placement::Kind::Warning, start_,
                translated("this line places no port, because it is misspelled. Write it as: set_property PACKAGE_PIN "
                           "W5 [get_ports {name[0]}]"));
        }
        statement_.clear();
    }

    /// Slips that leave the meaning plain, but that Tcl does not forgive.
    void checkTcl() {
        static const QRegularExpression lacksSpace(R"(get_ports\{|\S\[\s*get_ports|-dict\{)");
        static const QRegularExpression splitsName(R"(get_ports[\s{"]+[\w$]+(\s+\[|\[\s|\[\d+\s))");
        if (openBrackets() != 0)
            warnIfItPlaces(translated("the brackets of this line do not pair up, so Vivado cannot read it. Write the "
                                      "port as [get_ports {name[0]}]"));
        else if (statement_.contains(lacksSpace))
            warnIfItPlaces(translated("this line has no space in front of a bracket, so Vivado drops it. Write a space "
                                      "before [get_ports and before {"));
        else if (statement_.contains(splitsName))
            warnIfItPlaces(translated(
                "this line has a space inside the name of its port, so Vivado drops it. Write the name as name[0]"));
    }

    void checkStandard(const QString& name) {
        static const QRegularExpression known = inAnyCase(
            R"(^(LVCMOS(10|12|15|18|25|33)(_JEDEC)?|LVTTL|I2C|SMBUS|SDIO|MOBILE_DDR|TMDS_33|DISPLAY_PORT|)"
            R"((DIFF_|B?LVDS|\w+_LVDS|LVPECL|RSDS|PPDS|SSTL|HSTL|HSUL|(HS)?LVDCI|PCI|GTL|POD|SLVS|MIPI)\w*)$)");
        if (!name.contains(known))
            add(Placement::Kind::Warning, start_,
                translated("there is no IOSTANDARD '%1', so no bitstream is made. The usual ones are LVCMOS33, "
                           "LVCMOS18 and LVCMOS15",
                           name));
    }

    void readSettings() {
        static const QRegularExpression standard = inAnyCase(R"(\bIOSTANDARD[\s={"]+(\w+))");
        static const QRegularExpression differential = inAnyCase("^(LVDS|DIFF_)");
        static const QRegularExpression waiver("^set_property.*get_drc_checks.*NSTD-1");
        static const QRegularExpression pullUp = inAnyCase(R"(\bPULLUP\b(?![\s={"]+(false|no|0)\b))");
        const QStringList ports = portsNamed();
        const QRegularExpressionMatch named = standard.match(statement_);
        if (named.hasMatch())
            checkStandard(named.captured(1));
        // Ports that are chosen by a filter or a variable get the benefit of the doubt.
        if (ports.isEmpty() && (named.hasMatch() || statement_.contains(waiver)))
            add(Placement::Kind::Standard, start_, "*");
        for (const QString& port : ports) {
            if (named.hasMatch())
                add(named.captured(1).contains(differential) ? Placement::Kind::DifferentialStandard
                                                             : Placement::Kind::Standard,
                    start_, port.toStdString());
            if (statement_.contains(pullUp))
                add(Placement::Kind::PullUp, start_, port.toStdString());
        }
    }

    /// With their wildcards, and with square brackets round an index.
    QStringList portsNamed() const {
        static const QRegularExpression quoting(R"([{}"])");
        static const QRegularExpression index(R"(\s*\\?[\[<(]\s*([\d*?]+)\s*\\?[\]>)])");
        QString list = dialect_.portList.match(statement_).captured(1);
        return list.replace(quoting, " ").replace(index, "[\\1]").simplified().split(' ', Qt::SkipEmptyParts);
    }

    void warnIfItPlaces(const std::string& fault) {
        if (statement_.contains(dialect_.package))
            add(Placement::Kind::Warning, start_, fault);
    }

    void add(Placement::Kind kind, const Location& where, const std::string& text) {
        found_.push_back({.where = where, .kind = kind, .text = text});
    }

    bool isUcf_;
    const Dialect& dialect_;
    Location line_;
    Location start_; ///< Of the statement.
    QString statement_;
    bool isInBlockComment_ = false;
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
