// How Firefox and WebKit are started: in a new home, with all that calls out switched off, and with the test's own host
// as their proxy, which passes nothing on.
import { readdirSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const firefoxPreferences = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.update.enabled": false,
  "browser.search.update": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.type": 1,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "termsofuse.bypassNotification": true,
  "toolkit.telemetry.enabled": false,
};

function miniBrowser() {
  const places = readdirSync("/usr/lib").map((folder) => join("/usr/lib", folder, "webkit2gtk-4.1/MiniBrowser"));
  return places.find(existsSync) ?? "MiniBrowser";
}

/** Each gives the `command` that opens `link`, and any `env` that it needs. */
export const engines = {
  Firefox(home, host, link) {
    const preferences = { ...firefoxPreferences, "network.proxy.http_port": host.port, "network.proxy.ssl_port": host.port };
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(home, "user.js"), lines.join(""));
    return {
      command: ["firefox-esr", "--no-remote", "--profile", home, "--width", "640", "--height", "480", link],
      env: { MOZ_CRASHREPORTER_DISABLE: "1", MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
    };
  },
  WebKit: (home, host, link) => ({
    command: [miniBrowser(), "--geometry=640x400", `--proxy=${host.origin}`, "--ignore-host=127.0.0.1", link],
  }),
};
