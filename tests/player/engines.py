"""Firefox and WebKit under Selenium, each on a system whose theme is dark."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.helpers import need


def program(name):
    """Selenium is told where each program is, so that it downloads none."""
    return need(shutil.which(name), f"there is no {name} on PATH")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("ui.systemUsesDarkTheme", 1)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)  # it needs only the loopback address
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    with screen() as display:
        settings = {"DISPLAY": display, "GTK_THEME": "Adwaita:dark", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(path, env=os.environ | settings)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def screen():
    """An X display that nobody sees, since WebKitGTK has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1366x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
