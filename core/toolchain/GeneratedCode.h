#pragma once

#include <QDir>
#include <QMap>

namespace swordsim {

/// The C++ that Verilator made of a design, and what core/model/loop needs to know about it.
class GeneratedCode {
public:
    explicit GeneratedCode(const QString& folder);

    /// Of its folder.
    QString name() const { return folder_.dirName(); }
    /// Of the code that runs on clock edges, in characters.
    qsizetype size() const { return evaluation_.size(); }
    /// The instance that is named most in it.
    QString largestInstance() const;
    /// True if the design's logic depends on this input of the harness.
    bool reads(const QString& port) const;

    /// Has its loops counted, and writes Generated.h and Variables.h beside it. The private functions are called only
    /// for a version of Verilator that we have tested, and only if they are all there; any other gets the public
    /// eval().
    void prepareForLoop(const QString& verilatorVersion);
    /// All the text that goes to the compiler.
    QByteArray contents() const;

private:
    QString schedulerMacro(const QString& verilatorVersion) const;
    /// The member that remembers the clock's level, if nothing but rising edges of the clock matters.
    QString lastClockLevel() const;
    /// The statements that read a port, without those that only keep its last level.
    QStringList statementsReading(const QString& port) const;
    /// Copies of the functions that schedule, which take their flags from an argument; see Flags in Scheduler.h.
    QString functionsWithOwnFlags() const;
    QString clockLogicFunction() const;
    QString variables() const;
    void add(const QString& name, const QString& text);

    QDir folder_;
    QMap<QString, QString> files_;
    QString evaluation_; ///< The code that runs on clock edges, without white space and comments.
};

} // namespace swordsim
