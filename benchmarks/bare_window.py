"""The least that a PySide6 program with a menu and a table can be."""

from PySide6.QtWidgets import QApplication, QMainWindow, QTableView

app = QApplication([])
window = QMainWindow()
window.menuBar().addMenu("Game")
window.setCentralWidget(QTableView())
window.show()
app.exec()
