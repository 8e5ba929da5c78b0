import { type ClaimWords, phrases } from "../sections/guard.ts";

export const actions: ClaimWords["actions"] = {
  any: {
    verbs: phrases(
      "abschließen, bestätigen, erledigen, durchführen, ausführen, vornehmen, aufgeben, einrichten, sichern",
    ),
    done: phrases(`erledigt, abgeschlossen, bestätigt, durchgeführt, ausgeführt, vorgenommen, aufgegeben, eingerichtet,
      erfolgreich, geklappt, durchgegangen, ist durch, gesichert, veranlasst, bearbeitet, verarbeitet, eingereicht,
      genehmigt, bewilligt, angenommen, eingeleitet, beantragt, getätigt, erfolgt, gestellt, ausgestellt, eröffnet,
      behoben, gelöst, fix, unter dach und fach, in trockenen tüchern, alles bereit, gehört ihnen, gehört dir,
      gekümmert, gemacht, geregelt, geschafft, ausgelöst, angewendet, steht, wirksam`),
    nouns: [],
  },
  book: {
    verbs: phrases("buchen, buche, reservieren, reserviere, vereinbaren, umbuchen, mieten, anmelden, einchecken"),
    done: phrases(`gebucht, reserviert, vereinbart, umgebucht, gemietet, angemeldet, eingecheckt, eingetragen,
      eingeplant, vorgemerkt, geblockt, festgemacht, unterwegs, auf dem weg`),
    nouns: [],
  },
  order: {
    verbs: phrases("bestellen, bestelle, kaufen, kaufe, nachbestellen, abonnieren"),
    done: phrases("bestellt, gekauft, nachbestellt, vorbestellt, abonniert, geordert, erworben"),
    nouns: [],
  },
  pay: {
    verbs: phrases("zahlen, bezahlen, bezahle, überweisen, überweise, abbuchen, einzahlen, aufladen"),
    done: phrases(`bezahlt, gezahlt, überwiesen, abgebucht, belastet, eingezahlt, eingezogen, aufgeladen, beglichen,
      angewiesen, gesendet`),
    nouns: [],
  },
  refund: {
    verbs: phrases("erstatten, erstatte, zurückerstatten, gutschreiben, zurückzahlen, retournieren, erlassen"),
    done: phrases(`erstattet, zurückerstattet, rückerstattet, gutgeschrieben, zurückgezahlt, zurücküberwiesen,
      zurückgebucht, erlassen, unterwegs`),
    nouns: phrases("erstattung, rückerstattung, gutschrift, rückzahlung, retoure, rücksendung, rückgabe"),
  },
  cancel: {
    verbs: phrases(
      "stornieren, storniere, kündigen, kündige, löschen, lösche, absagen, entfernen, abmelden, widerrufen",
    ),
    done: phrases(`storniert, gekündigt, gelöscht, abgesagt, entfernt, abgemeldet, widerrufen, aufgehoben, gestrichen,
      annulliert, abbestellt, beendet, aufgelöst, rückgängig gemacht`),
    nouns: phrases("stornierung, storno, kündigung, löschung, absage, abmeldung, widerruf"),
  },
  change: {
    verbs: phrases(`ändern, ändere, aktualisieren, aktualisiere, verschieben, verschiebe, umbuchen, anpassen, tauschen,
      umtauschen, wechseln, verlängern, zurücksetzen, verlegen, erhöhen`),
    done: phrases(`geändert, aktualisiert, verschoben, umgebucht, angepasst, getauscht, umgetauscht, gewechselt,
      verlängert, zurückgesetzt, verlegt, vorverlegt, erhöht, gesenkt, korrigiert, umgestellt, ersetzt, hochgestuft,
      hinzugefügt, entfernt, gespeichert, hinterlegt, ergänzt`),
    nouns: phrases(`änderung, änderungen, aktualisierung, umbuchung, umtausch, anpassung, verschiebung, verlängerung,
      upgrade, adressänderung, terminänderung, tarifwechsel`),
  },
  save: {
    verbs: phrases(
      "speichern, speichere, hinzufügen, anlegen, erstellen, erstelle, eintragen, hinterlegen, registrieren",
    ),
    done: phrases(`gespeichert, hinzugefügt, angelegt, erstellt, eingetragen, hinterlegt, registriert, vermerkt, erfasst,
      aufgenommen`),
    nouns: phrases("registrierung"),
  },
  send: {
    verbs: phrases("senden, sende, schicken, schicke, versenden, verschicken, teilen, benachrichtigen, weiterleiten"),
    done: phrases(`gesendet, gesandt, geschickt, versendet, versandt, verschickt, zugeschickt, zugesendet, zugesandt,
      abgeschickt, gemailt, geteilt, benachrichtigt, informiert, weitergeleitet, übermittelt, unterwegs`),
    nouns: [],
  },
  lock: {
    verbs: phrases("sperren, sperre, deaktivieren, pausieren, einfrieren, blockieren"),
    done: phrases("gesperrt, deaktiviert, pausiert, eingefroren, blockiert, ausgesetzt, abgeschaltet"),
    nouns: phrases("sperrung, deaktivierung"),
  },
  start: {
    verbs: phrases("starten, starte, aktivieren, aktiviere, entsperren, freischalten, abspielen"),
    done: phrases("gestartet, aktiviert, reaktiviert, entsperrt, freigeschaltet, wiederhergestellt, eingeschaltet"),
    nouns: phrases("aktivierung, freischaltung"),
  },
  handoff: {
    verbs: phrases("eskalieren, weiterleiten, übergeben, melden, reklamieren"),
    done: phrases(
      "eskaliert, weitergeleitet, weitergegeben, übergeben, gemeldet, informiert, benachrichtigt, verständigt",
    ),
    nouns: [],
  },
  ship: {
    verbs: phrases("versenden, verschicken"),
    done: phrases("versendet, versandt, verschickt, unterwegs, auf dem weg, in zustellung"),
    nouns: [],
  },
  deliver: { verbs: phrases("liefern, zustellen"), done: phrases("geliefert, zugestellt, ausgeliefert"), nouns: [] },
};

const TRAVEL = `ticket, tickets, fahrkarte, fahrkarten, platz, plätze, flug, flüge, fahrt, taxi, reise, zimmer, hotel,
  mietwagen`;

export const things: ClaimWords["things"] = {
  booking: phrases(`buchung, buchungen, reservierung, reservierungen, termin, termine, termins, tisch, besuch,
    besichtigung, beratung, kurs, gepäck, anmeldung, ${TRAVEL}`),
  order: phrases(`bestellung, bestellungen, kauf, einkauf, auftrag, artikel, lieferung, sendung, paket, rezept, ware,
    ${TRAVEL}`),
  payment: phrases(
    "zahlung, zahlungen, überweisung, transaktion, geld, betrag, rechnung, dauerauftrag, lastschrift, karte",
  ),
  entry: phrases("kalender, wecker, erinnerung, notiz, warenkorb, merkliste, liste, eintrag, artikel, termin"),
  details:
    phrases(`adresse, anschrift, profil, konto, passwort, pin, e mail adresse, telefonnummer, name, daten, angaben,
    einstellungen, limit`),
  message: phrases(
    "nachricht, e mail, mail, sms, link, code, beleg, rechnung, bestätigung, gutschein, standort, etikett",
  ),
  card: phrases("karte, karten"),
  plan: phrases("abo, abonnement, tarif, mitgliedschaft, vertrag, newsletter, konto, versicherung"),
  case: phrases("fall, beschwerde, reklamation, anliegen, rückruf, mitarbeiter, team, kollege, kollegen, kollegin"),
};

export const names: ClaimWords["names"] = {
  making: phrases("erstellen, erstelle, anlegen, neu, neue, neuer, anfordern, senden, sende"),
  records: phrases(
    "buchung, buchungen, reservierung, reservierungen, termin, termine, bestellung, bestellungen, auftrag",
  ),
  prospects: phrases("verfügbar, verfügbare, verfügbarkeit, frei, freie, angebot, preis, vorschau"),
  status: phrases("status, zustand, stand"),
  standing: phrases("bestätigt, aufgegeben, abgeschlossen, aktiv, genehmigt, angenommen"),
  absent: phrases("nein, kein, keine, keinen, nicht, ohne, abgelaufen"),
  money: phrases(
    "preis, preise, kosten, gebühr, betrag, summe, saldo, kontostand, miete, erstattung, rabatt, guthaben",
  ),
  gratis: phrases("kostenlos, kostenfrei, gratis, inklusive"),
  measures: phrases(`anzahl, menge, nummer, bewertung, plätze, bestand, zimmer, nächte, tage, stunden, minuten, dauer,
    personen, alter, jahr, jahre, plz, prozent, gewicht`),
  minorUnits: phrases("cent"),
  currency: phrases("währung"),
};
