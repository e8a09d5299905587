#pragma once

#include "ui/panes/bench/BenchSession.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace swordsim {

/// The files that a bench wrote into its scratch folder. A pixel dump is shown as its picture, and any other as text.
class WrittenFiles : public QWidget {
    Q_OBJECT

public:
    /// It takes over `pictureView`, which must show what pictureChanged() gives.
    WrittenFiles(BenchSession& session, QWidget* pictureView);

signals:
    /// Null if the chosen file is no picture.
    void pictureChanged(const QImage& picture);
    void failed(const QString& reason);

private:
    /// What is shown of a file.
    struct Preview {
        QImage picture;
        QString text;
        QString caption;
    };

    static Preview previewOf(const QString& path, const QString& format);
    void listFiles();
    void loadChosen();
    void showPreview(const Preview& preview);
    void savePicture();

    BenchSession& session_;
    QListWidget* names_ = new QListWidget;
    QStackedWidget* views_ = new QStackedWidget;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QComboBox* format_ = new QComboBox;
    QPushButton* save_;
    QLabel* caption_;
    QImage picture_;
    Background background_;
};

} // namespace swordsim
