using System;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    /// As strict as Unity's serialiser: public fields of [Serializable] classes, and no lists of lists.
    public static class JsonUtility
    {
        public static T FromJson<T>(string json)
        {
            var tokens = new Queue<string>();
            foreach (Match token in Regex.Matches(json, @"""(\\.|[^""\\])*""|[\[\]{}]|[^\s,:\[\]{}]+"))
                tokens.Enqueue(token.Value);
            return (T)Read(tokens, typeof(T));
        }

        /// A null type skips the value.
        static object Read(Queue<string> tokens, Type type)
        {
            string token = tokens.Dequeue();
            if (token == "{")
                return ReadObject(tokens, type);
            if (token == "[")
                return ReadArray(tokens, type?.GetElementType());
            if (type == null || type == typeof(string))
                return Regex.Unescape(token.Trim('"'));
            return Convert.ChangeType(token, type, CultureInfo.InvariantCulture);
        }

        static object ReadObject(Queue<string> tokens, Type type)
        {
            if (type != null && !type.IsSerializable)
                throw new ArgumentException(type + " is not serializable");
            object result = type != null ? Activator.CreateInstance(type) : null;
            for (string key = tokens.Dequeue(); key != "}"; key = tokens.Dequeue())
            {
                FieldInfo field = type?.GetField(key.Trim('"'));
                object value = Read(tokens, field?.FieldType);
                if (field != null && !field.IsInitOnly)
                    field.SetValue(result, value);
            }
            return result;
        }

        static object ReadArray(Queue<string> tokens, Type element)
        {
            if (element != null && element.IsArray)
                throw new ArgumentException("nested lists are not serializable");
            var items = new System.Collections.ArrayList();
            while (tokens.Peek() != "]")
                items.Add(Read(tokens, element));
            tokens.Dequeue();
            return element != null ? items.ToArray(element) : null;
        }
    }
}
